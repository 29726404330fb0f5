import type { ComponentProps, ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { type Choice, SearchSelect } from '../../components/fields/SearchSelect.tsx';
import { useFormat } from '../../lib/format.ts';

interface Props extends Omit<ComponentProps<typeof SearchSelect>, 'search' | 'known'> {
  /** Offers this company's stores only. */
  partnerID?: number;
  excludeIDs?: number[];
}

/** Chooses one of the current brand's stores. Its value is the store's id. */
export function StoreSelect({ partnerID, excludeIDs = [], ...select }: Props): ReactNode {
  const format = useFormat();
  const { slug: brand } = useBrand();
  const id = select.value ?? 0;
  const chosen = useGet('/v1/stores/{id}', { path: { id } }, { enabled: id > 0 }).data;
  const choiceOf = (store: Schemas['Store']): Choice => ({
    id: store.id,
    label: `${store.displayname} · ${format.address(store.address)}`,
  });

  async function search(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/stores', { query: { brand, partnerID, q } });
    return list.filter((store) => !excludeIDs.includes(store.id)).map(choiceOf);
  }

  return <SearchSelect {...select} search={search} known={chosen && [choiceOf(chosen)]} />;
}
