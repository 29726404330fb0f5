import helmet from '@fastify/helmet';
import type { Config } from '../config.ts';
import type { Api } from './api.ts';

/** Part of every content security policy, but for the hosted locator's, which other sites may frame. */
export const ALWAYS_FORBIDDEN = "base-uri 'none'; object-src 'none'; frame-ancestors 'none'";

/** The policy set here allows nothing. A page replaces it with its own. */
export async function addSecurityHeaders(api: Api, { PUBLIC_URL }: Config): Promise<void> {
  const none = ["'none'"];
  await api.register(helmet, {
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // Map services check which site is asking.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    strictTransportSecurity: PUBLIC_URL?.startsWith('https:') ?? false,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: none, baseUri: none, objectSrc: none, frameAncestors: none },
    },
  });
}
