import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useSession } from '../../app/session.ts';
import type { Optional } from '../../components/ActionMenu.tsx';
import { selectOf } from '../../components/list/select-of.ts';
import type { Filter } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { useProductFilter } from '../catalog/use-product-filter.tsx';
import { CompanySelect } from '../distributors/CompanySelect.tsx';

export function useFlowFilters(): Optional<Filter> {
  const t = useT('flow-of-goods');
  const [{ partnerID }] = useUrlState();
  const partner = useGet('/v1/partners/{id}', { path: { id: Number(partnerID) } }, { enabled: Boolean(partnerID) }).data
    ?.displayname;
  const product = useProductFilter(t('PRODUCT'));
  return [
    { name: 'from', label: t('from'), type: 'date' },
    { name: 'to', label: t('to'), type: 'date' },
    useSession().isStaff && {
      name: 'partnerID',
      label: t('PARTNER'),
      type: 'custom',
      render: (input): ReactNode => <CompanySelect {...selectOf(input, partner)} />,
      describe: () => partner,
    },
    product,
  ];
}
