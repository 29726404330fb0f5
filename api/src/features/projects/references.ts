import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { partnerInReach } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { ownersOfConsumers } from '../consumers/find-consumers.ts';
import type { ProjectPatch } from './schemas.ts';

/** Checks what a batch of forms refers to. Each function throws if the actor may not name that record. */
export interface References {
  installer(id: number | undefined): number;
  /** Without an id: the default one, if there is any. */
  distributor(id: number | null | undefined, installerId: number): number | null;
  consumer(id: number, installerId: number): number;
}

export const refusedField = (pointer: string, code: string, detail: string, status = 422): Problem =>
  new Problem(status, code, `${detail}.`, [{ pointer, code, detail }]);

export async function loadReferences(
  db: Db,
  actor: Actor,
  brandId: number,
  forms: ProjectPatch[],
): Promise<References> {
  const installerIds = anyOf(
    [actor.partnerId, ...forms.map(({ installerID }) => installerID)].flatMap((id) => id ?? []),
  );
  const distributors = await db
    .selectFrom('distributors')
    .select(['id', 'status', 'partnerId', 'proposedById'])
    .select(
      sql<number[]>`array(select installer_id from default_distributors
      where distributor_id = distributors.id and installer_id = ${installerIds})`.as('defaultOf'),
    )
    .where('brandId', '=', brandId)
    .where('status', '!=', 'ARCHIVED')
    .execute();
  const own = distributors.find(({ partnerId }) => partnerId !== null && partnerId === actor.partnerId);

  const linked = sql<boolean>`partner_id in (
    select installer_id from distributor_installers where distributor_id = ${own?.id ?? null})`;
  const installers = await db
    .selectFrom('partnerBrands')
    .innerJoin('partners', 'partners.id', 'partnerId')
    .select('partnerId')
    .where('partnerId', '=', installerIds)
    .where('brandId', '=', brandId)
    .where('approval', '=', 'APPROVED')
    .where(({ or }) => or([partnerInReach(actor, 'partners.id', brandId), linked]))
    .execute();
  const known = new Set(installers.map(({ partnerId }) => partnerId));
  const owners = await ownersOfConsumers(
    db,
    actor,
    forms.flatMap(({ consumer }) => consumer?.consumerID ?? []),
  );
  const isOnlyDistributor = own && can(actor, 'deliveries.write') && !can(actor, 'consumers.write');

  return {
    installer(id = isOnlyDistributor ? undefined : (actor.partnerId ?? undefined)) {
      if (!id) throw refusedField('/installerID', 'missing_installer', 'The installer is needed');
      if (!known.has(id))
        throw refusedField('/installerID', 'unknown_installer', 'You cannot register for this installer');
      return id;
    },
    distributor(id, installerId) {
      if (own && installerId !== actor.partnerId) {
        if (!id || id === own.id) return own.id;
        throw refusedField(
          '/distributorID',
          'unknown_distributor',
          'A distributor registers only the panels that it sold',
        );
      }
      if (id === undefined) return distributors.find(({ defaultOf }) => defaultOf.includes(installerId))?.id ?? null;
      const named = distributors.find((distributor) => distributor.id === id);
      if (id === null || named?.status === 'LISTED' || named?.proposedById === installerId) return id;
      throw refusedField('/distributorID', 'unknown_distributor', 'There is no such distributor');
    },
    consumer(id, installerId) {
      if (owners.get(id) === (actor.partnerId ?? installerId)) return id;
      throw refusedField('/consumer/consumerID', 'unknown_consumer', 'There is no such consumer');
    },
  };
}

export const externalIdTaken = (): Problem =>
  refusedField('/externalID', 'external_id_taken', 'The installer has a project with this externalID', 409);
