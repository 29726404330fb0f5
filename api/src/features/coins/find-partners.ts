import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, partnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { asCoins } from '../ledger/amounts.ts';
import { expireDueAccounts } from '../ledger/lock-accounts.ts';
import { levelYear, startOfYear, yearIn } from '../programmes/calendar.ts';
import { programmesInReach } from '../programmes/programmes.ts';
import { lockDueLevels } from './levels.ts';
import type { CoinPartner, CoinPartnersQuery } from './schemas.ts';

const BALANCE = sql<number>`coalesce(account.balance, 0)`;
const SORTS = { NAME: sql`lower(partners.name)`, BALANCE, VOLUME: sql`coalesce(volume.year_watts, 0)` };

/** The members of a brand's programmes, and the former ones that have an account: a row for each programme. */
export async function findCoinPartners(
  db: Db,
  actor: Actor,
  { q, brand: slug, programmeID, level, termsAccepted, sortOrder }: CoinPartnersQuery,
  now: Date,
): Promise<ListSource<CoinPartner>> {
  const brand = await actorBrand(db, actor, slug);
  await expireDueAccounts(db, now);
  await lockDueLevels(db, now);

  const periods = (await programmesInReach(db, actor).where('brandId', '=', brand.id).execute()).map((programme) => ({
    id: programme.id,
    name: programme.name,
    terms: programme.termsVersion,
    year: levelYear(programme, now),
    since: startOfYear(programme, yearIn(programme, now)),
  }));
  const holders = sql<{
    key: number;
    partnerId: number;
    id: number;
    name: string;
    terms: number;
    year: number;
    isMember: boolean;
  }>`(
    select row_number() over (order by partner_id, id) as key, * from (
      select partner_id, programme_id as id, bool_or(is_member) as is_member from (
        select partner_id, programme_id, true as is_member from programme_members where brand_id = ${brand.id}
        union all select partner_id, programme_id, false from ledger_accounts where version > 0) as either
      group by 1, 2) as holder
    join jsonb_to_recordset(${JSON.stringify(periods)}::jsonb)
      as period (id int, name text, terms int, year int, since timestamptz) using (id))`;
  const volume = sql<{ totalWatts: number; yearWatts: number; held: number }>`(
    select sum(watts) as total_watts, sum(watts) filter (where counted_at >= holder.since) as year_watts,
      sum(held) filter (where programme_id = holder.id) as held
    from project_coins where partner_id = holder.partner_id and brand_id = ${brand.id})`;
  const ofHolder = (table: string) =>
    sql<boolean>`(${sql.ref(`${table}.partnerId`)}, ${sql.ref(`${table}.programmeId`)}) = (holder.partner_id, holder.id)`;

  let matches = db
    .selectFrom(holders.as('holder'))
    .innerJoin('partners', 'partners.id', 'holder.partnerId')
    .leftJoin('ledgerAccounts as account', (join) => join.on(ofHolder('account')))
    .leftJoin('programmeLevels as locked', (join) =>
      join.on(ofHolder('locked')).onRef('locked.year', '=', 'holder.year'),
    )
    .leftJoin('termsAcceptances as terms', (join) =>
      join.on(ofHolder('terms')).onRef('terms.version', '=', 'holder.terms'),
    )
    .leftJoinLateral(volume.as('volume'), (join) => join.onTrue())
    .select(['holder.id', 'holder.name', 'holder.partnerId', 'isMember', 'partners.name as partnerName', 'country'])
    .select(['locked.level', 'acceptedAt', 'totalWatts', 'yearWatts', 'held', BALANCE.as('balance')])
    .where(partnerInReach(actor, 'partners.id', brand.id))
    .where(containsWords(q, ['partners.name', 'partners.city']));
  if (programmeID) matches = matches.where('holder.id', '=', programmeID);
  if (level?.length) matches = matches.where('locked.level', 'in', level);
  if (termsAccepted !== undefined) matches = matches.where('acceptedAt', termsAccepted ? 'is not' : 'is', null);

  return queryList(matches, { sorts: SORTS, sortOrder, id: 'holder.key' }, (rows) =>
    rows.map((row) => ({
      partner: { id: row.partnerId, name: row.partnerName },
      country: row.country,
      programme: { id: row.id, name: row.name },
      isMember: row.isMember,
      level: row.level,
      balance: asCoins(row.balance),
      held: asCoins(row.held ?? 0),
      yearKw: (row.yearWatts ?? 0) / 1000,
      totalKw: (row.totalWatts ?? 0) / 1000,
      termsAcceptedAt: row.acceptedAt?.toISOString() ?? null,
    })),
  );
}
