import { sql } from 'kysely';
import { z } from 'zod';
import { levelNamed } from '../../coins/levels.ts';
import { levelYear } from '../../programmes/calendar.ts';
import type { Programme } from '../../programmes/tables.ts';
import { dayOf } from '../facts.ts';
import { coins, count, detail, except, kwp } from '../figures.ts';
import { partners } from '../owners.ts';
import type { Facts, Question, Report } from '../report.ts';

const IS_SPENDING = sql`cause in ('REDEMPTION', 'CONVERSION', 'REFUND')`;

function factsOf(question: Question): Facts[] {
  const ofProgramme = sql`programme_id = ${question.programme?.id}`;
  const owners = partners(question);
  return [
    {
      rows: sql`
        select partner_id as owner, ${dayOf('countedAt')} as day, watts
        from project_coins where ${ofProgramme} and watts > 0`,
      owners,
      sums: { projects: sql`count(*)`, watts: sql`sum(watts)` },
    },
    {
      rows: sql`
        select partner_id as owner, ${dayOf('createdAt')} as day, amount, cause
        from ledger_entries join ledger_accounts on ledger_accounts.id = account_id where ${ofProgramme}`,
      owners,
      sums: {
        granted: sql`sum(amount) filter (where not ${IS_SPENDING} and cause <> 'EXPIRY')`,
        spent: sql`-sum(amount) filter (where ${IS_SPENDING})`,
        expired: sql`-sum(amount) filter (where cause = 'EXPIRY')`,
      },
    },
    {
      rows: sql`select partner_id as owner, balance from ledger_accounts where ${ofProgramme}`,
      owners,
      isUndated: true,
      sums: { balance: sql`sum(balance)` },
    },
    {
      rows: sql`select partner_id as owner from programme_members where ${ofProgramme}`,
      owners,
      isUndated: true,
      sums: { members: sql`count(*)` },
    },
  ];
}

async function levelsOf(question: Question, keys: string[]): Promise<Map<string, object>> {
  const programme = question.programme as Programme;
  const levels = await question.db
    .selectFrom('programmeLevels')
    .select(['partnerId', 'level'])
    .where('programmeId', '=', programme.id)
    .where('year', '=', levelYear(programme, question.now))
    .where('partnerId', '=', sql<number>`any(${keys}::int[])`)
    .execute();
  return new Map(
    levels.map(({ partnerId, level }) => [`${partnerId}`, { level: levelNamed(programme, level)?.name ?? null }]),
  );
}

export const loyalty: Report = {
  slug: 'loyalty',
  operationId: 'getLoyaltyReport',
  summary: 'Report on one loyalty programme, such as REC Select APAC or EMEA',
  asks: { programmeID: true },
  groupings: ['MONTH', 'PARTNER', 'COUNTRY', 'TIER'],
  figures: {
    coinsGranted: coins('granted', 'Earned or given, less what was taken back'),
    coinsSpent: coins('spent', 'Redeemed or converted, less refunds'),
    coinsExpired: coins('expired', 'Lapsed unspent'),
    coinBalance: except(['MONTH'], coins('balance', 'Today')),
    members: except(['MONTH'], count('members', 'Today')),
    projects: count('projects', "Members' projects that are still valid"),
    kwp: kwp('watts', 'Of those projects'),
  },
  facts: factsOf,
  details: {
    groupBy: 'PARTNER',
    fields: { level: detail(z.string().describe('The name of the level that holds today'), 'Gold') },
    load: levelsOf,
  },
};
