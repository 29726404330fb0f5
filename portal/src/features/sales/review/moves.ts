import { api } from '../../../api/client.ts';
import type { SaleSummary, Status } from '../sale.ts';

/** The status that grants the reward, if a reviewer can set it without overruling a check. */
export function approvalOf({ reward, nextStatuses }: SaleSummary): Status | undefined {
  const approved = reward === 'CASHBACK' || reward === 'GIFT' ? 'READY_TO_PROCESS' : 'VALID_NO_TRANSACTION';
  return nextStatuses.find((status) => status === approved);
}

export const commonMoves = ([first, ...others]: SaleSummary[]): Status[] =>
  first?.nextStatuses.filter((status) => others.every((sale) => sale.nextStatuses.includes(status))) ?? [];

export const moveSales = (sales: SaleSummary[], status: Status, reason?: string | null): Promise<unknown> =>
  api.post('/v1/sales/moves', { body: { ids: sales.map(({ id }) => id), status, reason } });

export async function approveSales(sales: SaleSummary[]): Promise<void> {
  for (const status of new Set(sales.flatMap((sale) => approvalOf(sale) ?? []))) {
    await moveSales(
      sales.filter((sale) => approvalOf(sale) === status),
      status,
    );
  }
}
