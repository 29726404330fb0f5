import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';

/** The brand's running and planned campaigns, as options for a select or a filter. */
export function useOpenCampaigns(): { value: string; label: string }[] {
  const { data } = useGet('/v1/campaigns', {
    query: {
      brand: useBrand().slug,
      kind: 'SHOWROOM',
      status: ['RUNNING', 'PLANNED'],
      sortOrder: 'START_ASC',
      limit: 200,
    },
  });
  return data?.list.map(({ id, name }) => ({ value: `${id}`, label: name })) ?? [];
}
