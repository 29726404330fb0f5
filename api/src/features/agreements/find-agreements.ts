import { sql } from 'kysely';
import { type Actor, can } from '../../core/actor.ts';
import { actorBrand, brandInReach, inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { audienceOf, namedPartners } from '../audiences/stored-audience.ts';
import type { Agreement, AgreementSummary, AgreementsQuery } from './schemas.ts';
import { standings } from './standings.ts';
import { aboutVersion } from './tables.ts';

const SORTS = { TITLE: sql`lower(listed.title)`, PUBLISHED: 'shown.publishedAt', ID: 'listed.id' };

const ownStandings = (db: Db, actor: Actor) =>
  standings(db).where(inReachThroughBrand(actor, 'standing.partnerId', 'standing.brandId'));

/** Managers see drafts too. A partner sees what is assigned to it and, afterwards, up to the version that it confirmed. */
function versionsInReach(db: Db, actor: Actor) {
  const versions = db
    .selectFrom('agreementVersions as readable')
    .innerJoin('agreements as owner', 'owner.id', 'readable.agreementId')
    .selectAll('readable')
    .where(brandInReach(actor, 'owner.brandId'));
  if (can(actor, 'agreements.manage')) return versions;
  const published = versions.where('readable.publishedAt', 'is not', null);
  if (actor.reach !== 'COMPANY') return published;
  const own = ownStandings(db, actor)
    .select('standing.partnerId')
    .where(sql<boolean>`standing.agreement_id = owner.id
    and (standing.status <> 'ENDED' or readable.number <= standing.confirmed_version)`);
  return published.where((row) => row.exists(own));
}

function agreementsInReach(db: Db, actor: Actor) {
  const versions = versionsInReach(db, actor).where(sql<boolean>`readable.agreement_id = listed.id`);
  const shown = versions.where('readable.publishedAt', 'is not', null).orderBy('readable.number', 'desc').limit(1);
  const counting = (status: 'PENDING' | 'CONFIRMED') =>
    sql<number>`${ownStandings(db, actor)
      .select((row) => row.fn.countAll().as('count'))
      .where('standing.status', '=', status)
      .where(sql<boolean>`standing.agreement_id = listed.id`)}`;
  return db
    .selectFrom('agreements as listed')
    .leftJoinLateral(shown.as('shown'), (join) => join.onTrue())
    .selectAll('listed')
    .select(['shown.number as version', 'shown.publishedAt'])
    .select([counting('PENDING').as('pending'), counting('CONFIRMED').as('confirmed')])
    .where((row) => row.exists(versions));
}

type Row = Awaited<ReturnType<ReturnType<typeof agreementsInReach>['execute']>>[number];

const summaryOf = ({ id, title, archived, version, publishedAt, pending, confirmed }: Row): AgreementSummary => ({
  id,
  title,
  archived,
  version,
  publishedAt: publishedAt?.toISOString() ?? null,
  pending,
  confirmed,
});

export async function findAgreements(
  db: Db,
  actor: Actor,
  query: AgreementsQuery,
): Promise<ListSource<AgreementSummary>> {
  const { q, archived, sortOrder } = query;
  let matches = agreementsInReach(db, actor)
    .where('listed.brandId', '=', (await actorBrand(db, actor, query.brand)).id)
    .where(containsWords(q, ['listed.title', 'shown.text']));
  if (archived !== undefined) matches = matches.where('listed.archived', '=', archived);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'listed.id' }, (rows) => rows.map(summaryOf));
}

export async function readAgreement(db: Db, actor: Actor, id: number): Promise<Agreement> {
  const row = await agreementsInReach(db, actor).where('listed.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('agreement');
  const audience = can(actor, 'agreements.manage') ? audienceOf(row) : null;
  const partners = audience ? await namedPartners(db, row) : [];
  const stored = await versionsInReach(db, actor).where('owner.id', '=', id).orderBy('number', 'desc').execute();
  const versions: Agreement['versions'] = [];
  for (const version of stored) {
    const files = await attachmentsOf(db, aboutVersion(version.id));
    versions.push({ ...version, publishedAt: version.publishedAt?.toISOString() ?? null, files });
  }
  return { ...summaryOf(row), audience, partners, versions };
}

export async function versionInReach(db: Db, actor: Actor, id: number) {
  const version = await versionsInReach(db, actor).where('readable.id', '=', id).executeTakeFirst();
  if (!version) throw notFound('version');
  return version;
}
