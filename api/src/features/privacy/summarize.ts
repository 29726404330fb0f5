import { statusesOf } from '../sales/statuses.ts';
import type { SaleRow } from '../sales/tables.ts';
import type { Person } from './find-person.ts';
import { nameOf } from './find-records.ts';
import type { DataSummary } from './schemas.ts';

const OPEN = statusesOf('IN_REVIEW', 'ACTION_NEEDED', 'APPROVED');

/** A reward for the retailer needs nothing of the consumer, so such a sale goes on. */
export const openSalesOf = ({ sales }: Person): SaleRow[] =>
  sales.filter(({ beneficiary, status }) => beneficiary === 'CONSUMER' && OPEN.includes(status));

export function obstacleOf(person: Person): DataSummary['obstacle'] {
  if (person.isShared) return 'shared_with_other_brand';
  return openSalesOf(person).some(({ status }) => status === 'TRANSACTION_PROCESSING') ? 'payment_under_way' : null;
}

export const projectIdsOf = ({ owned, siteIds }: Person): number[] => [
  ...new Set([...owned.map(({ projectId }) => projectId), ...siteIds]),
];

export const summarize = (person: Person): DataSummary => ({
  names: [...new Set(person.records.map(nameOf))].filter(Boolean).sort(),
  counts: {
    accounts: person.userIds.length,
    consumers: person.records.filter(({ kind }) => kind === 'CONSUMER').length,
    sales: person.sales.length,
    projects: projectIdsOf(person).length,
    claims: person.claimIds.length,
    leads: person.leadIds.length,
    subscriptions: person.subscriptionIds.length,
  },
  openSales: openSalesOf(person).length,
  obstacle: obstacleOf(person),
  incomplete: person.incomplete,
});
