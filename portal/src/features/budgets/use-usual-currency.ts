import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';

/** The currency of the budget that moved last, the partner's or the brand's. It is what a form starts with. */
export function useUsualCurrency(partnerID?: number | null): string {
  const query = {
    brand: useBrand().slug,
    partnerID: partnerID ?? undefined,
    sortOrder: 'UPDATED_DESC',
    limit: 1,
  } as const;
  return useGet('/v1/budgets', { query }).data?.list[0]?.available.currency ?? 'EUR';
}
