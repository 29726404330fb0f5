import type { FastifyReply, FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { type Api, SHARED_BRIEFLY } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { languagesOf, loadGroupSettings } from '../locator/group-settings.ts';
import { findGroup } from '../saved-locators/find-group.ts';
import { locatorPage, locatorPagePolicy } from './locator-page.ts';

const API_OR_ASSET = /^\/(v\d+|-)(\/|$)|\.(?!html$)\w+$/;

/** Where an old link meant to go: to the path in its `router` parameter, or its own path without `.html`. */
function legacyTarget({ pathname, searchParams }: URL): string | undefined {
  const route = searchParams.get('router');
  if (route === null && !pathname.endsWith('.html')) return undefined;
  // Only a slug is taken over, so the redirect cannot leave this site.
  const slug = /^\/?([\w-]+)(\.html|\/)?$/.exec(route ?? pathname)?.[1] ?? '';
  const rest = new URLSearchParams([...searchParams].filter(([name]) => name !== 'router'));
  return `/${slug === 'index' ? '' : slug}${rest.size > 0 ? `?${rest}` : ''}`;
}

/** The hosted locator. It answers what no route has, since a route `/:group` would shadow other pages and prefixes. */
export function pageRoutes(app: Api, { config, db }: Platform): void {
  app.setNotFoundHandler(async (request: FastifyRequest, reply: FastifyReply) => {
    const url = new URL(`http://host/${request.url.replace(/^\//, '')}`);
    if (!['GET', 'HEAD'].includes(request.method) || API_OR_ASSET.test(url.pathname)) throw notFound('route');
    const legacy = legacyTarget(url);
    if (legacy) return reply.redirect(legacy);

    const slug = /^\/([\w-]*)\/?$/.exec(url.pathname)?.[1];
    const group = slug === undefined ? undefined : await findGroup(db, slug);
    if (!group) return reply.redirect('/');

    const setting = await loadGroupSettings(db, group);
    const ownLanguage = setting(brandSettings.language);
    const language = new Negotiator(request).language([ownLanguage, ...(await languagesOf(db, group))]) ?? ownLanguage;
    const texts = await loadTexts(db, group.brand.id, 'pages', language);
    return reply
      .status(200)
      .type('text/html; charset=utf-8')
      .header('content-security-policy', locatorPagePolicy(config, setting))
      .headers({ vary: 'accept-language', 'cache-control': SHARED_BRIEFLY.cacheControl })
      .removeHeader('x-frame-options')
      .send(locatorPage(group, setting, { ...texts, language }));
  });
}
