import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { nameKey } from '../store-import/names.ts';
import { distributorsUsableBy, readDistributor } from './find-distributors.ts';
import { refusal } from './manage-distributors.ts';
import type { Distributor, InstallerQuery, Proposal } from './schemas.ts';
import { createDistributor, lockDistributors, setDefaultDistributor } from './write-distributors.ts';

const MOST_OPEN_PROPOSALS = 20;

interface Installer {
  installerId: number;
  brandId: number;
}

export async function installerOf(db: Db, actor: Actor, { brand, installerID }: InstallerQuery): Promise<Installer> {
  const { id: brandId } = await actorBrand(db, actor, brand);
  const installerId = installerID ?? actor.partnerId;
  if (!installerId) throw invalidInput([{ pointer: '/installerID', code: 'required', detail: 'Name the installer' }]);
  await checkPartnerInReach(db, actor, installerId, brandId);
  return { installerId, brandId };
}

/** If the installer can already use one of this name, that is the answer. */
export async function proposeDistributor(
  tx: Tx,
  actor: Actor,
  installer: Installer,
  { name, country }: Proposal,
  now: Date,
): Promise<Distributor> {
  const { installerId, brandId } = installer;
  await lockDistributors(tx, brandId);
  const usable = await distributorsUsableBy(tx, installer).orderBy('status').execute();
  const namesake = usable.find((other) => nameKey(other.name) === nameKey(name));
  if (namesake) return readDistributor(tx, actor, namesake.id);
  if (usable.filter(({ status }) => status === 'PROPOSED').length >= MOST_OPEN_PROPOSALS) {
    throw new Problem(422, 'too_many_proposals', `${MOST_OPEN_PROPOSALS} of your proposals are still to be reviewed.`);
  }

  const home = await tx
    .selectFrom('partners')
    .select('country')
    .where('id', '=', installerId)
    .executeTakeFirstOrThrow();
  const fields = { name, countries: [country ?? home.country], proposedById: installerId };
  const id = await createDistributor(tx, brandId, { ...fields, status: 'PROPOSED' }, now);
  const change = { entityId: id, brandId, partnerId: installerId };
  await logChanges(tx, actor, [{ entity: 'DISTRIBUTOR', action: 'CREATED', ...change }], now);
  return readDistributor(tx, actor, id);
}

export async function readDefault(db: Db, actor: Actor, installer: Installer): Promise<Distributor | null> {
  const chosen = await db
    .selectFrom('defaultDistributors')
    .select('distributorId')
    .where(({ and }) => and(installer))
    .executeTakeFirst();
  return chosen ? readDistributor(db, actor, chosen.distributorId) : null;
}

export async function chooseDefault(
  tx: Tx,
  actor: Actor,
  installer: Installer,
  id: number | null,
  now: Date,
): Promise<Distributor | null> {
  const { installerId, brandId } = installer;
  await lockDistributors(tx, brandId);
  if (id === null) {
    await tx
      .deleteFrom('defaultDistributors')
      .where(({ and }) => and(installer))
      .execute();
  } else if (await distributorsUsableBy(tx, installer).where('id', '=', id).executeTakeFirst()) {
    await setDefaultDistributor(tx, installerId, brandId, id);
  } else {
    throw refusal(422, '/distributorID', 'unknown_distributor', 'There is no such distributor to choose.');
  }
  const change = { entityId: installerId, partnerId: installerId, brandId, fields: ['distributorID'] };
  await logChanges(tx, actor, [{ entity: 'PARTNER', action: 'UPDATED', ...change }], now);
  return readDefault(tx, actor, installer);
}
