import { sql } from 'kysely';
import { type Actor, acting } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { layoutOf, mappingOf } from '../../http/imports.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { Problem } from '../../platform/problem.ts';
import { knowsHeaders, type Mapping } from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Table } from '../../platform/spreadsheets/table.ts';
import { loadReferences } from '../projects/references.ts';
import { FIELDS, type Field, fieldOf, findUploadColumns, serialColumnTest, type UploadColumns } from './columns.ts';
import { lockUpload } from './find-uploads.ts';
import { checkUpload, runUpload } from './run-upload.ts';
import { type NewUpload, UPLOAD_LIMITS, type UploadPatch } from './schemas.ts';
import { insertRows } from './stored-rows.ts';
import type { Upload } from './tables.ts';

export const runsAtOnce = ({ rowCount }: Upload): boolean => rowCount <= UPLOAD_LIMITS.rowsAtOnce;

const authorOf = ({ userId, apiKeyId }: Actor) => ({ userId, apiKeyId: apiKeyId ?? null, attempts: 0 });

function log(tx: Tx, actor: Actor, { id, brandId, partnerId }: Upload, action: Change['action'], now: Date) {
  return logChanges(tx, actor, [{ entity: 'IMPORT', entityId: id, action, brandId, partnerId }], now);
}

export async function readUploadFile(bytes: Buffer, { map }: NewUpload): Promise<Table> {
  const isMapped = knowsHeaders({}, mappingOf(map));
  const table = await readTable(bytes, (header) => fieldOf(header) !== undefined || isMapped(header));
  if (table.rows.length > UPLOAD_LIMITS.rows) throw fileTooLarge(UPLOAD_LIMITS.rows, 'rows');
  if (table.rows.length === 0) throw new Problem(422, 'no_rows', 'The file has no rows below its header.');
  return table;
}

function assignColumns(table: Table, mapping: Mapping<Field>, pastProjects: boolean) {
  const columns = findUploadColumns(table, pastProjects ? mapping : { ...mapping, registrationDate: '' });
  const { headers, unusedColumns, ...layout } = layoutOf(table, FIELDS, columns);
  const holdsSerials = serialColumnTest(table.header.cells, columns);
  const unused = unusedColumns.filter((name) => !holdsSerials(headers.indexOf(name)));
  return { columns, layout: JSON.stringify({ ...layout, headers, unusedColumns: unused }) };
}

/** Refuses an installer or distributor that the actor may not name. With a column for them, no installer is needed. */
async function checkChoices(db: Db, actor: Actor, brandId: number, choices: UploadPatch, columns: UploadColumns) {
  const installerID = choices.installerID ?? undefined;
  const distributorID = choices.distributorID ?? undefined;
  const references = await loadReferences(db, actor, brandId, [{ installerID }]);
  let installerId: number | null = null;
  try {
    installerId = references.installer(installerID);
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'missing_installer' && 'installer' in columns)) throw error;
  }
  references.distributor(distributorID, installerId ?? 0);
  return { installerId, distributorId: distributorID ?? null };
}

function startCheck(tx: Tx, upload: Upload, now: Date): Promise<void> {
  if (runsAtOnce(upload)) return checkUpload(tx, upload.id, now);
  return enqueue(tx, runUpload, { uploadID: upload.id, brandID: upload.brandId, phase: 'CHECKING' });
}

/** Stores a file's rows and has them checked. It registers nothing. */
export async function createUpload(
  tx: Tx,
  actor: Actor,
  brandId: number,
  table: Table,
  options: NewUpload,
  now: Date,
): Promise<number> {
  const { name, dateOrder, pastProjects, map } = options;
  if (pastProjects) acting(actor, 'projects.manage');
  const { columns, layout } = assignColumns(table, mappingOf(map), pastProjects);
  const upload = await tx
    .insertInto('projectUploads')
    .values({
      ...authorOf(actor),
      ...(await checkChoices(tx, actor, brandId, options, columns)),
      ...{ brandId, name, dateOrder, pastProjects, layout, columns: JSON.stringify(columns) },
      partnerId: actor.partnerId,
      headers: table.header.cells,
      epoch1904: table.epoch1904,
      rowCount: table.rows.length,
      status: 'CHECKING',
      createdAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertRows(tx, upload.id, table.rows);
  await log(tx, actor, upload, 'CREATED', now);
  await startCheck(tx, upload, now);
  return upload.id;
}

const notAPreview = (): Problem => new Problem(409, 'upload_not_checked', 'The upload is not a finished preview.');

/** Checks a preview again, with the choices that are given. `map` changes only the fields that it names. */
export async function changeUpload(tx: Tx, actor: Actor, id: number, patch: UploadPatch, now: Date): Promise<void> {
  const upload = await lockUpload(tx, actor, id);
  if (upload.status !== 'CHECKED') throw notAPreview();
  const { brandId, installerId, distributorId, headers, epoch1904, pastProjects } = upload;
  const rows = await tx
    .updateTable('projectUploadRows')
    .set({ outcome: 'PENDING', remarks: sql`'[]'`, summary: null, projectId: null })
    .where('uploadId', '=', id)
    .returning(['row as number', 'cells'])
    .execute();
  const table = { header: { number: 0, cells: headers }, rows, epoch1904, skippedSheets: upload.layout.skippedSheets };
  const assigned = Object.fromEntries(upload.layout.columns.map(({ field, column }) => [field, column ?? '']));
  const { columns, layout } = assignColumns(table, { ...assigned, ...mappingOf(patch.map) }, pastProjects);
  const choices = { installerID: installerId, distributorID: distributorId, ...patch };
  await tx
    .updateTable('projectUploads')
    .set({
      ...authorOf(actor),
      ...(await checkChoices(tx, actor, brandId, choices, columns)),
      ...{ layout, columns: JSON.stringify(columns), dateOrder: patch.dateOrder },
      ...{ status: 'CHECKING', ready: 0, skipped: 0, rejected: 0, needsDateOrder: false },
    })
    .where('id', '=', id)
    .execute();
  await log(tx, actor, upload, 'UPDATED', now);
  await startCheck(tx, upload, now);
}

/** Asking twice does no harm. A small upload gets a job too, in case its request is cut off. */
export async function startRegistration(tx: Tx, actor: Actor, id: number, now: Date): Promise<Upload> {
  const upload = await lockUpload(tx, actor, id);
  if (upload.status === 'REGISTERING' || upload.status === 'DONE') return upload;
  if (upload.status !== 'CHECKED') throw notAPreview();
  const started = tx.updateTable('projectUploads').set({ ...authorOf(actor), status: 'REGISTERING' });
  await started.where('id', '=', id).execute();
  await log(tx, actor, upload, 'IMPORTED', now);
  await enqueue(tx, runUpload, { uploadID: id, brandID: upload.brandId, phase: 'REGISTERING' });
  return upload;
}

/** Work on it ends, and the projects that it has registered stay. */
export async function deleteUpload(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await log(tx, actor, await lockUpload(tx, actor, id), 'DELETED', now);
  await tx.deleteFrom('projectUploads').where('id', '=', id).execute();
}
