import type { Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { SavedImportFields } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    savedImports: Omit<SavedImportFields, 'mapping' | 'enabled'> & {
      id: Generated<number>;
      brandId: number;
      mapping: Json<SavedImportFields['mapping']>;
      /** Null while it is switched off. */
      nextRunAt: Date | null;
    };
  }
}

export type SavedImport = Selectable<Tables['savedImports']>;
