import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { useBrand, useSession } from '../../app/session.ts';
import type { Optional } from '../../components/ActionMenu.tsx';
import { SearchSelect } from '../../components/fields/SearchSelect.tsx';
import type { Filter, FilterInput } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { productChoices } from '../catalog/product-choices.ts';
import { CompanySelect } from '../distributors/CompanySelect.tsx';

const selectOf = ({ label, value, onChange }: FilterInput, name = '') => ({
  label,
  value: value ? Number(value) : null,
  known: value ? [{ id: Number(value), label: name }] : [],
  onChange: (id: number | null) => onChange(id ? `${id}` : undefined),
  comboboxProps: { withinPortal: false },
});

export function useFlowFilters(): Optional<Filter> {
  const t = useT('flow-of-goods');
  const brand = useBrand().slug;
  const [{ partnerID, productID }] = useUrlState();
  const partner = useGet('/v1/partners/{id}', { path: { id: Number(partnerID) } }, { enabled: Boolean(partnerID) }).data
    ?.displayname;
  const product = useGet('/v1/products/{id}', { path: { id: Number(productID) } }, { enabled: Boolean(productID) }).data
    ?.name;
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
    {
      name: 'productID',
      label: t('PRODUCT'),
      type: 'custom',
      render: (input): ReactNode => <SearchSelect search={productChoices({ brand })} {...selectOf(input, product)} />,
      describe: () => product,
    },
  ];
}
