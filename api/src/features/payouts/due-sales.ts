import { sql } from 'kysely';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { maskIban } from '../bank-accounts/iban.ts';
import { PAYABLE_STATUSES } from '../sales/statuses.ts';
import type { DueQuery, DueSale, DueSummary, Obstacle } from './schemas.ts';

const ofPayee = (traders: string, consumers: string) =>
  sql<string | null>`case sales.beneficiary when 'TRADER' then ${sql.ref(`bankAccounts.${traders}`)}
    else ${sql.ref(`saleBankAccounts.${consumers}`)} end`;

const OBSTACLE = sql<Obstacle | null>`case
  when sales.status = 'TRANSACTION_ERROR' then 'PAYMENT_FAILED'
  when exists (select from payouts where sale_id = sales.id and status in ('PENDING', 'PAID')) then 'ALREADY_PAID'
  when sales.reward_minor = 0 then 'NO_AMOUNT'
  when ${ofPayee('iban', 'iban')} is null then 'NO_ACCOUNT'
  when bank_accounts.status <> 'VERIFIED' then 'ACCOUNT_NOT_VERIFIED' end`;

/** The brand's approved cashbacks that are not on their way, each with its payee's account as it is now. */
export function dueSales(db: Db, brandId: number) {
  const due = db
    .selectFrom('sales')
    .innerJoin('campaigns', 'campaigns.id', 'sales.campaignId')
    .leftJoin('partners', (join) =>
      join.onRef('partners.id', '=', 'sales.partnerId').on('sales.beneficiary', '=', 'TRADER'),
    )
    .leftJoin('bankAccounts', (join) =>
      join
        .onRef('bankAccounts.partnerId', '=', 'partners.id')
        .on('bankAccounts.brandId', '=', brandId)
        .on('bankAccounts.status', '!=', 'REPLACED'),
    )
    .leftJoin('saleBankAccounts', 'saleBankAccounts.saleId', 'sales.id')
    .select(['sales.id', 'sales.campaignId', 'sales.rewardMinor', 'sales.currency', 'sales.approvedAt'])
    .select(['campaigns.name as campaignName', 'partners.id as partnerId', 'partners.name as partnerName'])
    .select([
      ofPayee('owner', 'holder').as('holder'),
      ofPayee('iban', 'iban').as('iban'),
      ofPayee('bic', 'bic').as('bic'),
      OBSTACLE.as('obstacle'),
    ])
    .where('sales.brandId', '=', brandId)
    .where('sales.reward', '=', 'CASHBACK')
    .where('sales.status', 'in', [...PAYABLE_STATUSES, 'TRANSACTION_ERROR']);
  return db.selectFrom(due.as('due'));
}

type PayeeRow = { partnerId: number | null; partnerName: string | null; holder: string | null; iban: string | null };

export const describePayee = ({ partnerId, partnerName, holder, iban }: PayeeRow) => ({
  partner: partnerId ? { id: partnerId, name: partnerName ?? '' } : null,
  holder,
  maskedIban: iban && maskIban(iban),
});

export function findDueSales(db: Db, brandId: number, { q, held, sortOrder }: DueQuery): ListSource<DueSale> {
  const matches = dueSales(db, brandId)
    .selectAll()
    .where(containsWords(q, ['id', 'holder', 'partnerName', 'campaignName']))
    .$if(held !== undefined, (sales) => sales.where('obstacle', held ? 'is not' : 'is', null));
  return queryList(matches, { sorts: { SALE: 'id', AMOUNT: 'rewardMinor' }, sortOrder, id: 'id' }, (rows) =>
    rows.map((row) => ({
      saleID: row.id,
      campaign: { id: row.campaignId, name: row.campaignName },
      ...describePayee(row),
      amount: { amountMinor: row.rewardMinor, currency: row.currency },
      approvedAt: row.approvedAt?.toISOString() ?? null,
      obstacle: row.obstacle,
    })),
  );
}

export async function summarizeDue(db: Db, brandId: number): Promise<DueSummary> {
  const sums = await dueSales(db, brandId)
    .select(['currency', sql<number>`count(obstacle)`.as('held'), sql<number>`count(*) - count(obstacle)`.as('count')])
    .select(sql<number>`(sum(reward_minor) filter (where obstacle is null))::bigint`.as('amountMinor'))
    .groupBy('currency')
    .orderBy('currency')
    .execute();
  const lastPayer = await db
    .selectFrom('payoutBatches')
    .select(['payerName as owner', 'payerIban as iban', 'payerBic as bic'])
    .where('brandId', '=', brandId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return {
    ready: sums
      .filter(({ count }) => count > 0)
      .map(({ count, amountMinor, currency }) => ({ count, total: { amountMinor, currency } })),
    held: sums.reduce((sum, { held }) => sum + held, 0),
    lastPayer: lastPayer ?? null,
  };
}
