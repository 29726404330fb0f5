import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { queryClient } from '../api/queries.ts';
import type { Schemas } from '../api/types.ts';
import { textBrand } from '../lib/texts.ts';
import { chooseBrand, chosenBrand } from './session.ts';

const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

const loadSite = (brand?: string): Promise<Schemas['Locator']> =>
  api.get('/v1/consumer/locator', { query: { brand, timeZone } });

export const siteQuery = queryOptions({
  queryKey: ['site'],
  async queryFn() {
    // A remembered brand may be gone. The texts then come from the default brand too.
    const site = await (chosenBrand.get() ? loadSite(chosenBrand.get()).catch(() => loadSite()) : loadSite());
    textBrand.set(site.brand.slug);
    return site;
  },
  staleTime: 'static',
});

/** What anyone may know before signing in: version, brand, legal links and the outside services. */
export const useSite = (): Schemas['Locator'] => useSuspenseQuery(siteQuery).data;

/** For a public page that learns its brand only after loading, as from a mailed link. */
export async function showSiteOf(brand: string): Promise<void> {
  queryClient.setQueryData(siteQuery.queryKey, await loadSite(brand));
  chooseBrand(brand);
}
