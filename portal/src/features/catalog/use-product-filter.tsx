import { useGet } from '../../api/queries.ts';
import { useBrand } from '../../app/session.ts';
import { SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { selectOf } from '../../components/list/select-of.ts';
import type { Filter } from '../../components/list/types.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { productChoices } from './product-choices.ts';

/** A list's filter `productID`. */
export function useProductFilter(label: string): Filter {
  const brand = useBrand().slug;
  const [{ productID }] = useUrlState();
  const { data } = useGet('/v1/products/{id}', { path: { id: Number(productID) } }, { enabled: Boolean(productID) });
  return {
    name: 'productID',
    label,
    type: 'custom',
    render: (input) => <SearchSelect search={productChoices({ brand })} {...selectOf(input, data?.name)} />,
    describe: () => data?.name,
  };
}
