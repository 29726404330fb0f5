import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { Config } from '../config.ts';
import { Problem } from '../platform/problem.ts';
import type { Api } from './api.ts';

/** For forms that store something or send mail. Each route counts for itself. */
export const FORM_LIMIT = { rateLimit: { max: 20, timeWindow: '10 minutes' } };

/** Limits the routes of `api` by API key or else by the client's address. An office behind one address stays well below it. */
export async function limitRates(api: Api, config: Config): Promise<void> {
  if (config.RATE_LIMIT === 'off') return;
  await api.register(rateLimit, {
    keyGenerator: ({ keyIdentity, ip }) => (keyIdentity ? `key ${keyIdentity.apiKeyId}` : normalizeIP(ip)),
    max: ({ keyIdentity }) => (keyIdentity ? 6000 : 1200),
    timeWindow: '1 minute',
    cache: 50_000,
    errorResponseBuilder: (_request, { after }) =>
      new Problem(429, 'rate_limited', `Too many requests. Try again in ${after}.`),
  });
}
