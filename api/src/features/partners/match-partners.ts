import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { partnerInReach } from '../../core/scope.ts';
import { loadSettings } from '../../core/settings.ts';
import { foldedContainsWords } from '../../http/lists.ts';
import { type CalendarDate, startOfDay, utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Box, boxAround, EARTH_RADIUS_KM, type Point } from '../../platform/sphere.ts';
import { refreshListRows } from '../list-rows/refresh-list-rows.ts';
import { type CertificationStatus, expiringThrough } from './certification.ts';
import type { PartnerCriteria } from './list-schemas.ts';
import { partnerSettings } from './settings.ts';

type Condition = RawBuilder<boolean>;
type Coordinates = Record<'lat' | 'lng', RawBuilder<unknown>>;

const OWN: Coordinates = { lat: sql`lat`, lng: sql`lng` };
export const POSITION: Coordinates = { lat: sql`relation.lat`, lng: sql`relation.lng` };

export function inBox({ lat, lng }: Coordinates, { west, south, east, north }: Box): Condition {
  const across = west <= east ? sql`and` : sql`or`;
  return sql`(${lat} between ${south} and ${north} and (${lng} >= ${west} ${across} ${lng} <= ${east}))`;
}

/** Each partner that has its address or a store in the circle, with the distance of the nearest. */
function within({ radius, ...centre }: Point & { radius: number }): RawBuilder<{ partnerId: number; km: number }> {
  const box = inBox(OWN, boxAround(centre, radius));
  const km = sql`${2 * EARTH_RADIUS_KM}::float8 * asin(least(1, sqrt(
    sind((lat - ${centre.lat}) / 2) ^ 2 + cosd(lat) * cosd(${centre.lat}) * sind((lng - ${centre.lng}) / 2) ^ 2)))`;
  return sql`(
    select partner_id, min(${km}) as km from (
      select partner_id, lat, lng from store_rows where ${box} union all select id, lat, lng from partners where ${box}
    ) as points group by partner_id having min(${km}) <= ${radius})`;
}

const hasUser = (condition: Condition = sql`true`): Condition =>
  sql`exists (select from users where partner_id = relation.partner_id and removed_at is null and ${condition})`;
const signedInSince = (day: CalendarDate): Condition => hasUser(sql`last_login_at >= ${startOfDay(day, 'utc')}`);
const holds = (condition: Condition, wanted: boolean): Condition => (wanted ? condition : sql`not ${condition}`);
const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

function conditionsOf(actor: Actor, brandId: number, criteria: PartnerCriteria): Condition[] {
  const { active, countries, tier, approval, accountManagerID, channelID, erpnumber, hasUsers } = criteria;
  const { contractEndsFrom, contractEndsTo, recertificationRequested, minimumLoginDate, noLoginSince } = criteria;
  const channelIds = isStaffReach(actor.reach) ? channelID : [];
  return [
    active !== undefined && sql`relation.active = ${active}`,
    countries?.length && sql`relation.country = any(${countries}::text[])`,
    tier?.length && sql`relation.tier = any(${tier}::text[])`,
    approval && sql`relation.approval = ${approval}`,
    accountManagerID && sql`relation.account_manager_id = ${accountManagerID}`,
    channelID?.length &&
      sql`relation.partner_id in (select partner_id from channel_partners join channels on id = channel_id
        where brand_id = ${brandId} and id = any(${channelIds}::int[]))`,
    contractEndsFrom && sql`relation.contract_end >= ${contractEndsFrom}`,
    contractEndsTo && sql`relation.contract_end <= ${contractEndsTo}`,
    recertificationRequested !== undefined &&
      holds(sql`relation.recertification_requested_at is not null`, recertificationRequested),
    hasUsers !== undefined && holds(hasUser(), hasUsers),
    minimumLoginDate && signedInSince(minimumLoginDate),
    noLoginSince && holds(signedInSince(noLoginSince), false),
    erpnumber &&
      sql`relation.partner_id in (
        select partner_id from partner_brands where brand_id = ${brandId} and partner_number = ${erpnumber}
        union all select partner_id from store_brands join stores on id = store_id
          where brand_id = ${brandId} and erp_number = ${erpnumber})`,
  ].filter(Boolean) as Condition[];
}

async function certifiedAs(db: Db, brandId: number, statuses: CertificationStatus[], now: Date): Promise<Condition> {
  const today = utcDate(now);
  const expiringUntil = expiringThrough(today, (await loadSettings(db, brandId))(partnerSettings.reminderDays));
  const conditions: Record<CertificationStatus, Condition> = {
    NONE: sql`relation.certified_until is null`,
    EXPIRED: sql`relation.certified_until < ${today}`,
    EXPIRING: sql`relation.certified_until between ${today} and ${expiringUntil}`,
    VALID: sql`relation.certified_until > ${expiringUntil}`,
  };
  return anyOf(statuses.map((status) => conditions[status]));
}

/** Each joined row is unique, so the database leaves out every join that a query makes no use of. */
function partnersOfBrand(db: Db, brandId: number) {
  const logins = db
    .selectFrom('users')
    .select(['partnerId', sql<Date>`max(last_login_at)`.as('at')])
    .where('removedAt', 'is', null)
    .groupBy('partnerId');
  return db
    .selectFrom('partnerRows as relation')
    .leftJoin(logins.as('login'), 'login.partnerId', 'relation.partnerId')
    .leftJoin('terms', (join) => join.onRef('terms.code', '=', 'relation.tier').on('terms.kind', '=', 'TIER'))
    .where('relation.brandId', '=', brandId)
    .select('relation.partnerId as id');
}

/** The query for the ids of the brand's partners that the actor may see and the criteria admit. */
export async function matchPartners(db: Db, actor: Actor, brandId: number, criteria: PartnerCriteria, now: Date) {
  const { q, near, certification } = criteria;
  const conditions = [...conditionsOf(actor, brandId, criteria), foldedContainsWords(q, sql`relation.search_text`)];
  if (certification?.length) conditions.push(await certifiedAs(db, brandId, certification, now));
  // Staff of the whole brand reach every one of its partners, and the check would double the work.
  if (actor.reach !== 'ALL' && actor.reach !== 'BRANDS') {
    conditions.push(partnerInReach(actor, 'relation.partnerId', brandId));
  }
  await refreshListRows(db);
  const matches = partnersOfBrand(db, brandId)
    .where(sql<boolean>`${sql.join(conditions, sql` and `)}`)
    .$if(near !== undefined, (all) =>
      all.innerJoin(within(near as NonNullable<typeof near>).as('nearby'), 'nearby.partnerId', 'relation.partnerId'),
    );
  return { matches, distance: near ? sql<number | null>`nearby.km` : sql<number | null>`null::float8` };
}
