import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { distributorsActedFor } from './find-distributors.ts';
import { lockedDistributor } from './manage-distributors.ts';
import type { LinkedInstaller, LinkedInstallersQuery } from './schemas.ts';
import { linkInstaller } from './write-distributors.ts';

const SORTS = { NAME: sql`lower(name)`, CITY: 'city', ID: 'id' };

export async function findLinkedInstallers(
  db: Db,
  actor: Actor,
  { q, brand, distributorID, sortOrder }: LinkedInstallersQuery,
): Promise<ListSource<LinkedInstaller>> {
  let distributors = distributorsActedFor(db, actor, (await actorBrand(db, actor, brand)).id).select('id');
  if (distributorID) distributors = distributors.where('id', '=', distributorID);
  const linked = db
    .selectFrom('distributorInstallers')
    .select('installerId')
    .where('distributorId', 'in', distributors);
  const matches = db
    .selectFrom('partners')
    .select(['id', 'name', 'zipcode', 'city', 'country'])
    .where('id', 'in', linked)
    .where(containsWords(q, ['name', 'zipcode', 'city']));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) => rows);
}

async function unlinkInstaller(tx: Tx, distributorId: number, installerId: number): Promise<boolean> {
  const link = tx.deleteFrom('distributorInstallers').where(({ and }) => and({ distributorId, installerId }));
  return (await link.returning('installerId').execute()).length > 0;
}

export async function setLink(
  tx: Tx,
  actor: Actor,
  { id, installerID: partnerId }: { id: number; installerID: number },
  isLinked: boolean,
  now: Date,
): Promise<void> {
  const { brandId } = await lockedDistributor(tx, actor, id);
  if (isLinked) await checkPartnerInReach(tx, actor, partnerId, brandId);
  if (!(await (isLinked ? linkInstaller : unlinkInstaller)(tx, id, partnerId))) return;
  const change = { entityId: id, brandId, partnerId, fields: ['installers'] };
  await logChanges(tx, actor, [{ entity: 'DISTRIBUTOR', action: 'UPDATED', ...change }], now);
}
