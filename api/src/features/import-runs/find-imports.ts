import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Progress } from '../store-import/progress.ts';
import type { ImportsQuery, Pin, StoreImport } from './schemas.ts';

const SORTS = { ID: 'run.id', NAME: sql`lower(run.name)` };

const runsInReach = (db: Db, actor: Actor) =>
  db.selectFrom('storeImports as run').where(brandInReach(actor, 'brandId'));

const describedRuns = (db: Db, actor: Actor) =>
  runsInReach(db, actor)
    .innerJoin('brands', 'brands.id', 'run.brandId')
    .leftJoin('users', 'users.id', 'run.userId')
    .select(['run.id', 'run.name', 'slug as brand', 'source', 'status', 'run.createdAt', 'finishedAt', 'userId'])
    .select(['savedImportId', 'fileId', 'mapping', 'run.country', 'sync', 'force', 'dryRun'])
    .select(['progress', 'result', 'failure', sql<string>`trim(firstname || ' ' || lastname)`.as('userName')]);

type Row = Awaited<ReturnType<ReturnType<typeof describedRuns>['execute']>>[number];

const describeRun = ({ userId, userName, savedImportId, fileId, progress, ...row }: Row): StoreImport => ({
  ...row,
  createdAt: row.createdAt.toISOString(),
  finishedAt: row.finishedAt?.toISOString() ?? null,
  user: userId === null ? null : { id: userId, name: userName },
  savedImportID: savedImportId,
  fileID: fileId,
  progress: progress && { ...progress, step: progress.step.toUpperCase() as Uppercase<Progress['step']> },
});

export async function readImport(db: Db, actor: Actor, id: number): Promise<StoreImport> {
  const row = await describedRuns(db, actor).where('run.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('import');
  return describeRun(row);
}

export async function findImports(db: Db, actor: Actor, query: ImportsQuery): Promise<ListSource<StoreImport>> {
  const { q, brand, status, savedImportID, dryRun, sortOrder } = query;
  let matches = describedRuns(db, actor)
    .where('dryRun', '=', dryRun)
    .where(containsWords(q, ['run.name']));
  if (brand) matches = matches.where('brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (status) matches = matches.where('status', '=', status);
  if (savedImportID) matches = matches.where('savedImportId', '=', savedImportID);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'run.id' }, (rows) => rows.map(describeRun));
}

export async function readPins(db: Db, actor: Actor, id: number): Promise<{ list: Pin[]; total: number }> {
  const run = await runsInReach(db, actor).select('pins').where('id', '=', id).executeTakeFirst();
  if (!run) throw notFound('import');
  return run.pins ?? { list: [], total: 0 };
}
