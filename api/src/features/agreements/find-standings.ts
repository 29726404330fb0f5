import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Confirmation, ConfirmationsQuery, PartnerAgreement, PartnerAgreementsQuery } from './schemas.ts';
import { standings } from './standings.ts';

/** A standing has two keys. The agreement's is part of each sort, and the partner's settles the ties that remain. */
const STANDING_SORTS = {
  STATUS: sql`(array_position(array['ENDED', 'CONFIRMED', 'PENDING'], standing.status), agreement_id)`,
  TITLE: sql`(lower(title), agreement_id)`,
  PARTNER: sql`(lower(partners.name), agreement_id)`,
  CONFIRMED: sql`(coalesce(confirmed_at, '-infinity'), agreement_id)`,
};
const CONFIRMATION_SORTS = { PARTNER: sql`lower(partners.name)`, CONFIRMED: 'confirmedAt' };
const SEARCHED = ['title', 'partners.name'];
const CONFIRMED_BY = sql<string>`concat_ws(' ', users.firstname, users.lastname)`.as('confirmedBy');

export async function findPartnerAgreements(
  db: Db,
  actor: Actor,
  query: PartnerAgreementsQuery,
): Promise<ListSource<PartnerAgreement>> {
  const { q, brand, agreementID, partnerID, status, sortOrder } = query;
  let matches = standings(db)
    .innerJoin('partners', 'partners.id', 'standing.partnerId')
    .leftJoin('users', 'users.id', 'standing.userId')
    .selectAll('standing')
    .select(['partners.name', CONFIRMED_BY])
    .where(inReachThroughBrand(actor, 'standing.partnerId', 'standing.brandId'))
    .where(containsWords(q, SEARCHED));
  if (brand) matches = matches.where('standing.brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (agreementID) matches = matches.where('agreementId', '=', agreementID);
  if (partnerID) matches = matches.where('partners.id', '=', partnerID);
  if (status?.length) matches = matches.where('standing.status', 'in', status);

  return queryList(matches, { sorts: STANDING_SORTS, sortOrder, id: 'partners.id' }, (rows) =>
    rows.map((row) => ({
      agreement: { id: row.agreementId, title: row.title },
      partner: { id: row.partnerId, name: row.name },
      status: row.status,
      version: (row.status === 'ENDED' && row.confirmedVersion) || row.version,
      confirmedVersion: row.confirmedVersion,
      confirmedAt: row.confirmedAt?.toISOString() ?? null,
      confirmedBy: row.confirmedBy || null,
    })),
  );
}

export async function findConfirmations(
  db: Db,
  actor: Actor,
  query: ConfirmationsQuery,
): Promise<ListSource<Confirmation>> {
  const { q, brand, agreementID, partnerID, sortOrder } = query;
  let matches = db
    .selectFrom('agreementConfirmations as given')
    .innerJoin('agreementVersions as version', 'version.id', 'given.versionId')
    .innerJoin('agreements', 'agreements.id', 'version.agreementId')
    .innerJoin('partners', 'partners.id', 'given.partnerId')
    .innerJoin('users', 'users.id', 'given.userId')
    .selectAll('given')
    .select(['agreementId', 'title', 'version.number', 'partners.name', CONFIRMED_BY])
    .where(inReachThroughBrand(actor, 'given.partnerId', 'agreements.brandId'))
    .where(containsWords(q, SEARCHED));
  if (brand) matches = matches.where('agreements.brandId', '=', (await actorBrand(db, actor, brand)).id);
  if (agreementID) matches = matches.where('agreementId', '=', agreementID);
  if (partnerID) matches = matches.where('partners.id', '=', partnerID);
  return queryList(matches, { sorts: CONFIRMATION_SORTS, sortOrder, id: 'given.id' }, (rows) =>
    rows.map((row) => ({
      id: row.id,
      agreement: { id: row.agreementId, title: row.title },
      partner: { id: row.partnerId, name: row.name },
      version: row.number,
      confirmedAt: row.confirmedAt.toISOString(),
      confirmedBy: row.confirmedBy,
      userID: row.userId,
    })),
  );
}
