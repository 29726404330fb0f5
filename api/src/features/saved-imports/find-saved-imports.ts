import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { SavedImportResource, SavedImportsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(saved.name)`, NEXT_RUN: 'nextRunAt', ID: 'saved.id' };

const LAST_RUN = sql<SavedImportResource['lastRun']>`(
  select json_build_object('id', id, 'status', status, 'createdAt', created_at)
  from store_imports where saved_import_id = saved.id order by id desc limit 1)`;

const savedInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('savedImports as saved')
    .innerJoin('brands', 'brands.id', 'saved.brandId')
    .selectAll('saved')
    .select(['slug as brand', LAST_RUN.as('lastRun')])
    .where(brandInReach(actor, 'brandId'));

type Row = Awaited<ReturnType<ReturnType<typeof savedInReach>['execute']>>[number];

const describe = ({ brandId: _, nextRunAt, lastRun, ...row }: Row): SavedImportResource => ({
  ...row,
  enabled: nextRunAt !== null,
  nextRunAt: nextRunAt?.toISOString() ?? null,
  lastRun: lastRun && { ...lastRun, createdAt: new Date(lastRun.createdAt).toISOString() },
});

export async function readSavedImport(db: Db, actor: Actor, id: number): Promise<SavedImportResource> {
  const row = await savedInReach(db, actor).where('saved.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('saved import');
  return describe(row);
}

export async function findSavedImports(
  db: Db,
  actor: Actor,
  { q, brand, sortOrder }: SavedImportsQuery,
): Promise<ListSource<SavedImportResource>> {
  let matches = savedInReach(db, actor).where(containsWords(q, ['saved.name', 'url']));
  if (brand) matches = matches.where('brandId', '=', (await actorBrand(db, actor, brand)).id);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'saved.id' }, (rows) => rows.map(describe));
}
