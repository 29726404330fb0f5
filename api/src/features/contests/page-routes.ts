import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { z } from 'zod';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { LANGUAGES } from '../../core/languages.ts';
import { slug } from '../../core/slugs.ts';
import { type Api, cachedFor } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { fileLinkRoutes, isSameSecret } from './awards/file-links.ts';
import { findEntries, rankedEntries } from './awards/find-entries.ts';
import { findPublishedContest, ofKind, productsOf, winnersOf } from './find-contests.ts';
import { landingPage } from './pages/landing-page.ts';
import { POLICY, type Visit } from './pages/layout.ts';
import {
  awardRankingPage,
  ENTRIES_PER_PAGE,
  rankingQuery,
  secretPage,
  sweepstakeRankingPage,
} from './pages/ranking-pages.ts';
import { regionMap } from './pages/region-map.ts';
import { leaders } from './sweepstakes/standings.ts';

const schema = { hide: true, params: z.object({ slug: slug.catch('') }) };

const sendPage = (reply: FastifyReply, page: string): FastifyReply =>
  reply
    .type('text/html; charset=utf-8')
    .headers({ 'content-security-policy': POLICY, vary: 'accept-language' })
    .send(page);

function pageRoutes(app: Api, { config, db, clock }: Platform): void {
  async function visitOf(request: FastifyRequest, wanted: string): Promise<Visit | undefined> {
    const contest = await findPublishedContest(db, wanted, clock());
    if (!contest) return undefined;
    const brand = await brandById(db, contest.brandId);
    const setting = await settingsWithPages(db, config, brand.id);
    const ownLanguage = setting(brandSettings.language);
    const language = new Negotiator(request).language([ownLanguage, ...LANGUAGES]) ?? ownLanguage;
    // The portal states the same rules, so its texts serve here too.
    const { text } = await loadTexts(db, brand.id, 'portal-contests', language);
    const { text: commonText } = await loadTexts(db, brand.id, 'portal', language);
    return { contest, brand, setting, language, text, commonText };
  }

  async function awardRanking(visit: Visit, query: z.infer<typeof rankingQuery>): Promise<string> {
    const source = findEntries(db, 'PAGE_SECRET', visit.contest, { ...query, sortOrder: 'POSITION_ASC' }, clock());
    const places = await rankedEntries(db, visit.contest, {}).clearSelect().select('country').distinct().execute();
    return awardRankingPage(visit, query, {
      entries: await source.page((query.page - 1) * ENTRIES_PER_PAGE, ENTRIES_PER_PAGE),
      total: await source.total(),
      countries: places.flatMap(({ country }) => country ?? []).sort(),
    });
  }

  app.get('/contests/:slug', { schema }, async (request, reply) => {
    const visit = await visitOf(request, request.params.slug);
    if (!visit) return reply.redirect('/');
    const products = (await productsOf(db, visit.contest)).map(({ name }) => name);
    return sendPage(reply, landingPage(visit, { products, winners: await winnersOf(db, visit.contest) }));
  });

  app.get('/contests/:slug/ranking', { schema: { ...schema, querystring: rankingQuery } }, async (request, reply) => {
    const visit = await visitOf(request, request.params.slug);
    if (!visit) return reply.redirect('/');
    const { contest } = visit;
    if (contest.kind === 'SWEEPSTAKE') return sendPage(reply, sweepstakeRankingPage(visit, await leaders(db, contest)));

    reply.headers({ 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer' });
    const { secret } = request.query;
    if (!isSameSecret(secret, contest.pageSecret)) return sendPage(reply.status(403), secretPage(visit, secret !== ''));
    return sendPage(reply, await awardRanking(visit, request.query));
  });

  app.get('/contests/:slug/regions.svg', { schema, config: cachedFor(60) }, async ({ params }, reply) => {
    const { regions } = ofKind('SWEEPSTAKE', await findPublishedContest(db, params.slug, clock()));
    return reply.type('image/svg+xml').send(regionMap(regions));
  });
}

/** A contest's public pages, and the files of an award's entries. */
export function contestPageRoutes(app: Api, platform: Platform): void {
  fileLinkRoutes(app, platform);
  pageRoutes(app, platform);
}
