import { api } from '../../api/client.ts';
import type { Query } from '../../api/types.ts';
import type { Choice } from '../../components/fields/SearchSelect.tsx';

/** The town tells a chain's companies apart. */
export const partnerChoice = (id: number, name: string, city: string | null): Choice => ({
  id,
  label: city ? `${name} · ${city}` : name,
});

/** The `search` of a `SearchSelect` for partners. */
export const partnerChoices =
  (query: Query<'get', '/v1/partners'>) =>
  async (q: string): Promise<Choice[]> => {
    const { list } = await api.get('/v1/partners', { query: { ...query, q } });
    return list.map(({ id, displayname, address }) => partnerChoice(id, displayname, address.city));
  };
