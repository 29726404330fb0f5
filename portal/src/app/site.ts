import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';
import type { Schemas } from '../api/types.ts';
import { chooseBrand, chosenBrand } from './session.ts';

const loadSite = (brand?: string): Promise<Schemas['Locator']> => api.get('/v1/consumer/locator', { query: { brand } });

export const siteQuery = queryOptions({
  queryKey: ['site'],
  // A remembered brand may be gone.
  queryFn: () => (chosenBrand.get() ? loadSite(chosenBrand.get()).catch(() => loadSite()) : loadSite()),
  staleTime: 'static',
});

/** What anyone may know before signing in: version, brand, legal links and the outside services. */
export const useSite = (): Schemas['Locator'] => useSuspenseQuery(siteQuery).data;

/** For a public page that learns its brand only after loading, as from a mailed link. */
export async function showSiteOf(brand: string): Promise<void> {
  queryClient.setQueryData(siteQuery.queryKey, await loadSite(brand));
  chooseBrand(brand);
}
