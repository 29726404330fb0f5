import { geocodingRoutes } from './features/geocoding/routes.ts';
import type { Api } from './http/api.ts';
import { limitRates } from './http/rate-limits.ts';
import { createServer } from './http/server.ts';
import type { Platform } from './platform/platform.ts';

/** The whole HTTP application, not yet listening. */
export async function buildApp(platform: Platform, { demo = false } = {}): Promise<Api> {
  const app = await createServer(platform);

  await app.register(async (api: Api) => {
    await limitRates(api, platform.config);
    geocodingRoutes(api, platform);
  });
  return app;
}
