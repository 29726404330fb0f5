import type { Generated, Selectable } from 'kysely';
import type { Json, Tables } from '../../platform/database/tables.ts';
import type { UploadColumns } from './columns.ts';
import type { Remark } from './remarks.ts';
import type { Layout, ProjectUpload, Summary, UploadedRow } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    projectUploads: Pick<
      ProjectUpload,
      'name' | 'dateOrder' | 'pastProjects' | 'status' | 'stopReason' | 'rowCount'
    > & {
      id: Generated<number>;
      brandId: number;
      /** The uploader's company. Null for staff. */
      partnerId: number | null;
      /** Whoever last had it checked or registered. The work goes on in their name. */
      userId: number;
      apiKeyId: number | null;
      headers: string[];
      epoch1904: boolean;
      layout: Json<Layout>;
      columns: Json<UploadColumns>;
      /** For the rows that name none. */
      installerId: number | null;
      distributorId: number | null;
      /** How often a job has taken it up without getting further. */
      attempts: Generated<number>;
      ready: Generated<number>;
      registered: Generated<number>;
      skipped: Generated<number>;
      rejected: Generated<number>;
      needsDateOrder: Generated<boolean>;
      createdAt: Date;
    };
    /** The file is kept as its rows, where every server and worker finds it. */
    projectUploadRows: {
      uploadId: number;
      row: number;
      cells: string[];
      outcome: Generated<UploadedRow['outcome']>;
      remarks: Generated<Remark[]>;
      summary: Summary | null;
      projectId: number | null;
    };
  }
}

export type Upload = Selectable<Tables['projectUploads']>;
