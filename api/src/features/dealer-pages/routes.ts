import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { publicUrl } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { findBrand, getBrand } from '../../core/brands.ts';
import { LANGUAGES, languageOfCountry } from '../../core/languages.ts';
import { type Api, cachedFor, SHARED_BRIEFLY } from '../../http/api.ts';
import { id, line, numeric } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { getListing } from '../listings/get-listing.ts';
import { listedStore } from '../search/listed-store.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { listingBrand } from './listing-brand.ts';
import { missingHtml, storeHtml } from './page-html.ts';
import { pagePolicy } from './script.ts';
import { SITEMAP_PATH, sitemapIndex, sitemapPart } from './sitemap.ts';

/** A visitor with a mangled link gets a page, never a problem in JSON. */
const pageRequest = z.object({
  params: z.object({ id: numeric(id).catch(0) }),
  query: z.object({
    brand: line(100).optional().catch(undefined),
    language: z.enum(LANGUAGES).optional().catch(undefined),
  }),
});

/** A public page for each listed store (ProPage), and the sitemap that leads search engines to them. */
export function dealerPageRoutes(app: Api, { config, db, clock }: Platform): void {
  async function showPage(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { params, query } = pageRequest.parse(request);
    const now = clock();
    const listedFor = await listingBrand(db, params.id, query.brand, now);
    const brand = listedFor ?? (await findBrand(db, query.brand)) ?? (await getBrand(db));
    const listing = listedFor && (await getListing(db, brand.id, params.id, now));
    const setting = await settingsWithPages(db, config, brand.id);
    const local = listing ? languageOfCountry(listing.facets.country) : setting(brandSettings.language);
    const language = query.language ?? new Negotiator(request).language([local, ...LANGUAGES]) ?? local;
    const visit = {
      site: publicUrl(config),
      brand,
      setting,
      ...(await loadTexts(db, brand.id, 'dealer-page', language)),
    };

    reply
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': pagePolicy(config, setting), vary: 'accept-language' });
    if (!listing) return reply.status(404).send(missingHtml(visit));
    const store = listedStore(listing, await loadVocabulary(db), { point: undefined, language, now });
    return reply.send(storeHtml(visit, store, query.language, now));
  }
  for (const path of ['/dealers/:id', '/dealers/:id/*'])
    app.get(path, { config: SHARED_BRIEFLY, schema: { hide: true } }, showPage);

  const querystring = z.object({ part: numeric(z.int().min(0).max(1_000_000)).optional() });
  app.get(SITEMAP_PATH, { config: cachedFor(3600), schema: { hide: true, querystring } }, async ({ query }, reply) => {
    const [site, now] = [publicUrl(config), clock()];
    const sitemap = await (query.part === undefined
      ? sitemapIndex(db, site, now)
      : sitemapPart(db, site, query.part, now));
    return reply.type('application/xml; charset=utf-8').send(sitemap);
  });

  app.get('/robots.txt', { config: cachedFor(3600), schema: { hide: true } }, (_request, reply) =>
    reply
      .type('text/plain; charset=utf-8')
      .send(`User-agent: *\nAllow: /\n\nSitemap: ${publicUrl(config)}${SITEMAP_PATH}\n`),
  );
}
