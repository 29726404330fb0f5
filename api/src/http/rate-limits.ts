import rateLimit, {
  type FastifyRateLimitStore,
  type FastifyRateLimitStoreCtor,
  normalizeIP,
} from '@fastify/rate-limit';
import type { RouteOptions } from 'fastify';
import type { Platform } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';
import { installationSecret } from '../platform/secrets.ts';
import type { Api } from './api.ts';
import { MOST_CLIENTS, SharedCounts } from './rate-counts/shared-counts.ts';

/** For forms that store something or send mail. Each route counts for itself. */
export const FORM_LIMIT = { rateLimit: { max: 20, timeWindow: '10 minutes' } };

/** The general limit lies on the path of every search, so only a route's own limit asks the database each time. */
async function sharedStore(app: Api, platform: Platform): Promise<FastifyRateLimitStoreCtor> {
  const counts = new SharedCounts(platform, await installationSecret(platform.db, 'rate-limits'));
  app.addHook('onClose', async () => counts.close());

  return class Store implements FastifyRateLimitStore {
    #route: string | undefined;

    incr(...[client, answer, windowMs, max]: Parameters<FastifyRateLimitStore['incr']>): void {
      if (!this.#route) answer(null, counts.countRoughly(client, windowMs));
      else counts.countExactly(`${this.#route} ${client}`, windowMs, max).then((usage) => answer(null, usage), answer);
    }

    child(options: object): Store {
      const { method, url } = (options as { routeInfo: RouteOptions }).routeInfo;
      const store = new Store();
      store.#route = `${method === 'HEAD' ? 'GET' : method} ${url}`;
      return store;
    }
  };
}

/**
 * Limits the routes that are added from here on, and addresses without a route, by API key or else by the client's
 * address. An office behind one address stays well below it.
 */
export async function limitRates(app: Api, platform: Platform): Promise<void> {
  if (platform.config.RATE_LIMIT === 'off') return;
  await app.register(rateLimit, {
    keyGenerator: ({ keyIdentity, ip }) => (keyIdentity ? `key ${keyIdentity.apiKeyId}` : normalizeIP(ip)),
    max: ({ keyIdentity }) => (keyIdentity ? 6000 : 1200),
    timeWindow: '1 minute',
    // The embedded database has one server, which can count in memory.
    ...(platform.config.DATABASE_URL ? { store: await sharedStore(app, platform) } : { cache: MOST_CLIENTS }),
    errorResponseBuilder: (_request, { after }) =>
      new Problem(429, 'rate_limited', `Too many requests. Try again in ${after}.`),
  });

  // The hosted locators are served by the handler for unknown routes.
  const limit = app.rateLimit();
  app.addHook('onRequest', (request, reply, done) => {
    if (request.is404) limit.call(app, request, reply).then(() => done(), done);
    else done();
  });
}
