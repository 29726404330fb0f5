import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import type { DuplicatedSerial, DuplicatesQuery } from './schemas.ts';

const SORTS = { SERIAL: 'serialKey', PROJECTS: 'projectCount' };

/** Only one of a serial's projects can be registered. The others are drafts, or were reversed. */
export async function findDuplicatedSerials(
  db: Db,
  actor: Actor,
  { q, brand, withoutReversed, sortOrder }: DuplicatesQuery,
): Promise<ListSource<DuplicatedSerial>> {
  const panels = db
    .selectFrom('projectPanels')
    .innerJoin('projects', 'projects.id', 'projectId')
    .where('projects.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where('serialKey', 'is not', null)
    .$if(Boolean(withoutReversed), (all) => all.where('status', '<>', 'REVERSED'));
  const repeated = panels
    .select(['serialKey', sql<string>`min(serial)`.as('serialNumber'), sql<number>`count(*)`.as('projectCount')])
    .where(containsWords(q, ['serialKey']))
    .groupBy('serialKey')
    .having(sql<boolean>`count(*) > 1`);

  const matches = db.selectFrom(repeated.as('repeated')).selectAll();
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'serialKey' }, async (rows) => {
    const projects = await panels
      .innerJoin('partners', 'partners.id', 'installerId')
      .select(['serialKey', 'projects.id', 'projects.name', 'status', 'installerId', 'partners.name as installerName'])
      .where(sql<boolean>`serial_key = any(${rows.map(({ serialKey }) => serialKey)}::text[])`)
      .orderBy('projects.id')
      .execute();
    const bySerial = groupBy(projects, ({ serialKey }) => serialKey);
    return rows.map(({ serialKey, serialNumber }) => ({
      serialNumber,
      projects: (bySerial.get(serialKey) ?? []).map(({ id, name, status, installerId, installerName }) => ({
        id,
        name,
        status,
        installer: { id: installerId, name: installerName },
      })),
    }));
  });
}
