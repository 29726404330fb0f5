import type { ComponentProps, ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { useBrand } from '../../app/session.ts';
import { type Choice, SearchSelect } from '../../components/fields/SearchSelect.tsx';

export function CompanySelect(select: Omit<ComponentProps<typeof SearchSelect>, 'search'>): ReactNode {
  const brand = useBrand().slug;
  async function search(q: string): Promise<Choice[]> {
    const { list } = await api.get('/v1/partners', { query: { brand, q } });
    return list.map(({ id, displayname }) => ({ id, label: displayname }));
  }
  return <SearchSelect search={search} {...select} />;
}
