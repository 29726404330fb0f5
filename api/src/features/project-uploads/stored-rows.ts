import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Row } from '../../platform/spreadsheets/table.ts';
import { PROJECTS_PER_BATCH } from '../projects/settle-projects.ts';
import type { Verdict } from './judge-rows.ts';

/** Keeps a batch short when its rows hold thousands of serials. */
const CHARACTERS_PER_BATCH = 200_000;

export async function insertRows(db: Db, uploadId: number, rows: Row[]): Promise<void> {
  for (const batch of batches(rows)) {
    await sql`
      insert into project_upload_rows (upload_id, row, cells)
      select ${uploadId}::int, * from jsonb_to_recordset(${JSON.stringify(batch)}::jsonb) as line (number int, cells text[])
    `.execute(db);
  }
}

/** The next batch of rows after a row's number; with `outcome`, only of those that have it. */
export async function nextRows(db: Db, uploadId: number, after: number, outcome?: 'READY'): Promise<Row[]> {
  const rows = await db
    .selectFrom('projectUploadRows')
    .select(['row as number', 'cells'])
    .where(({ and }) => and({ uploadId, outcome }))
    .where('row', '>', after)
    .orderBy('row')
    .limit(PROJECTS_PER_BATCH)
    .execute();
  let characters = 0;
  return rows.filter(({ cells }, index) => {
    characters += cells.reduce((sum, cell) => sum + cell.length, 0);
    return index === 0 || characters <= CHARACTERS_PER_BATCH;
  });
}

/** Writes a batch's outcomes and adds them to the upload's counts, in one statement. */
export async function saveVerdicts(db: Db, uploadId: number, verdicts: Verdict[], before: 'PENDING' | 'READY') {
  const results = JSON.stringify(verdicts.map(({ plan: _, ...verdict }) => verdict));
  const counted = (outcome: Verdict['outcome']) => sql`(select count(*) from saved where outcome = ${outcome})`;
  const needsDateOrder = verdicts.some(({ remarks }) => remarks.some(({ code }) => code === 'date_order_unclear'));
  await sql`
    with saved as (
      update project_upload_rows as stored
      set outcome = verdict.outcome, remarks = verdict.remarks, summary = verdict.summary, project_id = "projectId"
      from jsonb_to_recordset(${results}::jsonb) as verdict (row int, outcome text, remarks jsonb, summary jsonb, "projectId" int)
      where upload_id = ${uploadId} and stored.row = verdict.row and stored.outcome = ${before}
        and stored.row between ${verdicts[0]?.row} and ${verdicts.at(-1)?.row}
      returning stored.outcome)
    update project_uploads set
      ready = ready + ${before === 'READY' ? sql`-(select count(*) from saved)` : counted('READY')},
      registered = registered + ${counted('REGISTERED')},
      skipped = skipped + ${counted('SKIPPED')},
      rejected = rejected + ${counted('REJECTED')},
      needs_date_order = needs_date_order or ${needsDateOrder},
      attempts = case when exists (select from saved) then 0 else attempts end
    where id = ${uploadId}`.execute(db);
}
