import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { explainer } from './remarks.ts';
import { type ProjectUpload, type RowsQuery, UPLOAD_LIMITS, type UploadedRow, type UploadsQuery } from './schemas.ts';
import type { Upload } from './tables.ts';

const NO_SUMMARY = { name: null, installationDate: null, panelCount: null, systemSize: null };

/** A company sees what it has uploaded, and not what others uploaded for it: that may hold other installers' rows. */
function uploadInReach(actor: Actor): RawBuilder<boolean> {
  const ofBrand = brandInReach(actor, 'projectUploads.brandId');
  if (actor.reach === 'ALL' || actor.reach === 'BRANDS') return ofBrand;
  return sql`(${ofBrand} and project_uploads.partner_id = ${actor.partnerId})`;
}

const uploadsOf = (db: Db, actor: Actor) =>
  db.selectFrom('projectUploads').selectAll('projectUploads').where(uploadInReach(actor));

const noSuchUpload = () => notFound('upload');

export const getUpload = (db: Db, actor: Actor, id: number): Promise<Upload> =>
  uploadsOf(db, actor).where('id', '=', id).executeTakeFirstOrThrow(noSuchUpload);

export const lockUpload = (tx: Tx, actor: Actor, id: number): Promise<Upload> =>
  uploadsOf(tx, actor).where('id', '=', id).forUpdate().executeTakeFirstOrThrow(noSuchUpload);

type Named = ProjectUpload['installer'];
const nameFrom = (table: string, column: string) =>
  sql<Named>`(select jsonb_build_object('id', id, 'name', name) from ${sql.table(table)} where id = ${sql.ref(column)})`;

const withNames = (db: Db, actor: Actor) =>
  uploadsOf(db, actor).select([
    sql<string>`(select slug from brands where id = project_uploads.brand_id)`.as('brand'),
    sql<string>`(select trim(concat_ws(' ', firstname, lastname)) from users where id = user_id)`.as('author'),
    nameFrom('partners', 'projectUploads.installerId').as('installer'),
    nameFrom('distributors', 'projectUploads.distributorId').as('distributor'),
  ]);

function describe(
  upload: Upload & Pick<ProjectUpload, 'brand' | 'author' | 'installer' | 'distributor'>,
): ProjectUpload {
  const { id, brand, name, status, stopReason, author, installer, distributor, dateOrder, pastProjects } = upload;
  const { rowCount, ready, registered, skipped, rejected, needsDateOrder, createdAt } = upload;
  return {
    ...{ id, brand, name, status, stopReason, author, installer, distributor, dateOrder, pastProjects, rowCount },
    counts: { pending: rowCount - ready - registered - skipped - rejected, ready, registered, skipped, rejected },
    needsDateOrder,
    createdAt: createdAt.toISOString(),
    expiresAt: later(createdAt, UPLOAD_LIMITS.days * DAY_MS).toISOString(),
    ...upload.layout,
  };
}

export const readUpload = async (db: Db, actor: Actor, id: number): Promise<ProjectUpload> =>
  describe(await withNames(db, actor).where('id', '=', id).executeTakeFirstOrThrow(noSuchUpload));

export async function findUploads(db: Db, actor: Actor, query: UploadsQuery): Promise<ListSource<ProjectUpload>> {
  const { brand, q, status, sortOrder } = query;
  let matches = withNames(db, actor)
    .where('brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where(containsWords(q, ['name']));
  if (status?.length) matches = matches.where('status', 'in', status);
  return queryList(matches, { sorts: { NAME: 'name' }, sortOrder, id: 'id' }, (uploads) => uploads.map(describe));
}

export function findRows(db: Db, { id }: Upload, query: RowsQuery): ListSource<UploadedRow> {
  const { q, outcome, withRemarks, language, sortOrder } = query;
  let matches = db
    .selectFrom('projectUploadRows')
    .select(['row', 'outcome', 'summary', 'remarks', 'projectId'])
    .where('uploadId', '=', id)
    .where(containsWords(q, ['cells']));
  if (outcome?.length) matches = matches.where('outcome', 'in', outcome);
  if (withRemarks !== undefined) matches = matches.where(sql<boolean>`(remarks <> '[]') = ${withRemarks}`);
  const explain = explainer(language);
  return queryList(matches, { sorts: {}, sortOrder, id: 'row' }, (rows) =>
    rows.map(({ summary, projectId, ...row }) => ({
      ...row,
      ...(summary ?? NO_SUMMARY),
      projectID: projectId,
      explanation: explain(row.remarks),
    })),
  );
}
