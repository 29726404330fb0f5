import type { Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { Mapping } from '../../platform/spreadsheets/columns.ts';
import type { Field } from '../store-import/headers.ts';
import type { Note } from '../store-import/notes.ts';
import type { Finding } from '../store-import/plan.ts';
import type { Progress } from '../store-import/progress.ts';
import type { FileSurvey, Pin, Result, StoreImport } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    storeFiles: {
      id: Generated<number>;
      brandId: number;
      name: string;
      url: string | null;
      size: number;
      survey: Json<FileSurvey>;
      expiresAt: Date;
    };
    /** A file's content, gzipped and in pieces that the embedded database takes quickly. */
    storeFileParts: { fileId: number; position: number; content: Uint8Array };
    storeImports: Pick<StoreImport, 'name' | 'source' | 'country' | 'sync' | 'force' | 'dryRun' | 'status'> & {
      id: Generated<number>;
      brandId: number;
      userId: number | null;
      savedImportId: number | null;
      /** Null until `url` is fetched, and again once the file has expired. */
      fileId: number | null;
      url: string | null;
      mapping: Json<Mapping<Field>>;
      attempts: Generated<number>;
      progress: Json<Progress | null> | null;
      headers: Generated<string[]>;
      result: Json<Result | null> | null;
      pins: Json<{ list: Pin[]; total: number } | null> | null;
      failure: Json<{ code: string; detail: string } | null> | null;
      createdAt: Date;
      finishedAt: Date | null;
    };
    storeImportRemarks: Pick<Finding, 'kind' | 'row'> & {
      importId: number;
      position: number;
      notes: Json<Note[]>;
      /** The row as the file has it. Null for a remark on the whole file or on a missing store. */
      cells: string[] | null;
    };
  }
}

export type Run = Omit<Selectable<Tables['storeImports']>, 'pins'>;
