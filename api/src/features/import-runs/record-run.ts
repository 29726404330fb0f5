import { type Insertable, sql } from 'kysely';
import { logChanges } from '../../core/change-log.ts';
import { batches } from '../../platform/batches.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { cleanCell } from '../../platform/spreadsheets/table.ts';
import type { ImportPlan } from '../store-import/plan.ts';
import type { StoreFile } from '../store-import/read-store-file.ts';
import { pinsOf } from './pins.ts';
import type { Result } from './schemas.ts';
import type { Run } from './tables.ts';

export type NewRun = Pick<Run, 'brandId' | 'name' | 'source' | 'mapping' | 'country' | 'sync' | 'force' | 'dryRun'> &
  Partial<Pick<Run, 'userId' | 'savedImportId' | 'fileId' | 'url'>>;

export const interrupted = (): Problem =>
  new Problem(500, 'interrupted', "The import broke off. The server's log may say why.");

export function insertRun(db: Db, run: NewRun, status: Run['status'], now: Date): Promise<Run> {
  const values: Insertable<Tables['storeImports']> = {
    ...run,
    mapping: JSON.stringify(run.mapping),
    status,
    createdAt: now,
  };
  return db.insertInto('storeImports').values(values).returningAll().executeTakeFirstOrThrow();
}

async function saveRemarks(db: Db, importId: number, file: StoreFile, { findings }: ImportPlan): Promise<void> {
  const cellsByRow = new Map<number | null, string[]>(file.rows.map(({ number, cells }) => [number, cells]));
  const remarks = findings
    .toSorted((a, b) => (a.row ?? Number.MAX_VALUE) - (b.row ?? Number.MAX_VALUE))
    .map((finding, position) => ({ ...finding, position, cells: cellsByRow.get(finding.row) }));
  await db.deleteFrom('storeImportRemarks').where('importId', '=', importId).execute();
  for (const batch of batches(remarks)) {
    await sql`
      insert into store_import_remarks (position, kind, row, notes, cells, import_id)
      select *, ${importId}::int from jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
        as remark (position int, kind text, row int, notes jsonb, cells text[])`.execute(db);
  }
}

/**
 * Writes the report and the change log before any store is saved. A run that is taken up again keeps both, since
 * its second plan would count the stores that it has already saved as unchanged.
 */
export async function recordPlan({ db, clock }: Platform, run: Run, file: StoreFile, plan: ImportPlan): Promise<void> {
  if (run.result) return;
  await saveRemarks(db, run.id, file, plan);
  const number = (wanted: string): number => plan.findings.filter(({ kind }) => kind === wanted).length;
  const result: Result = {
    ...plan.counts,
    rejected: number('REJECTED'),
    warnings: number('WARNING'),
    needsForce: plan.needsForce,
  };
  const pins = run.dryRun ? JSON.stringify(pinsOf(plan)) : null;
  await inTransaction(db, async (tx) => {
    const report = { result: JSON.stringify(result), headers: file.header.cells, pins };
    await tx.updateTable('storeImports').set(report).where('id', '=', run.id).execute();
    if (run.dryRun) return;
    const author = run.userId === null ? null : { userId: run.userId };
    const change = { entity: 'IMPORT', entityId: run.id, action: 'IMPORTED', brandId: run.brandId } as const;
    await logChanges(tx, author, [change], clock());
  });
}

/** Answers nothing if the run had already ended. */
export function finishRun(tx: Tx, id: number, problem: Problem | undefined, now: Date): Promise<Run | undefined> {
  const failure = problem ? JSON.stringify({ code: problem.code, detail: cleanCell(problem.message) }) : null;
  return tx
    .updateTable('storeImports')
    .set({ status: problem ? 'FAILED' : 'DONE', failure, progress: null, finishedAt: now })
    .where('id', '=', id)
    .where('finishedAt', 'is', null)
    .returningAll()
    .executeTakeFirst();
}
