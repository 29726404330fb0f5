import { api } from '../../api/client.ts';
import type { Query } from '../../api/types.ts';
import type { Choice } from '../../components/fields/SearchSelect.tsx';

/** The `search` of a `SearchSelect` for products that are not archived. */
export const productChoices =
  (query: Query<'get', '/v1/products'>) =>
  async (q: string): Promise<Choice[]> => {
    const { list } = await api.get('/v1/products', { query: { ...query, q, limit: 50 } });
    return list.map(({ id, name, articleNumber }) => ({
      id,
      label: articleNumber ? `${name} (${articleNumber})` : name,
    }));
  };
