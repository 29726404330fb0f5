import type { Optional } from '../../components/ActionMenu.tsx';
import type { Filter } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { usePartnerFilter } from '../budgets/use-partner-filter.tsx';
import { useProductFilter } from '../catalog/use-product-filter.tsx';

export function useFlowFilters(): Optional<Filter> {
  const t = useT('flow-of-goods');
  return [
    { name: 'from', label: t('from'), type: 'date' },
    { name: 'to', label: t('to'), type: 'date' },
    usePartnerFilter(),
    useProductFilter(t('PRODUCT')),
  ];
}
