import { demoRoutes } from './demo/routes.ts';
import { captchaRoutes } from './features/captcha/routes.ts';
import { catalogRoutes } from './features/catalog/routes.ts';
import { geocodingRoutes } from './features/geocoding/routes.ts';
import { leadRoutes } from './features/leads/routes.ts';
import { locatorRoutes } from './features/locator/routes.ts';
import { assetRoutes } from './features/pages/asset-routes.ts';
import { pageRoutes } from './features/pages/routes.ts';
import { searchRoutes } from './features/search/routes.ts';
import { SearchIndex } from './features/search/search-index.ts';
import { statisticsRoutes } from './features/statistics/routes.ts';
import { Tally } from './features/statistics/tally.ts';
import { storeRegistrationRoutes } from './features/store-registration/routes.ts';
import { textRoutes } from './features/texts/routes.ts';
import { optionRoutes } from './features/utilities/option-routes.ts';
import { utilityRoutes } from './features/utilities/routes.ts';
import { vocabularyRoutes } from './features/vocabularies/routes.ts';
import type { Api } from './http/api.ts';
import { limitRates } from './http/rate-limits.ts';
import { createServer } from './http/server.ts';
import type { Platform } from './platform/platform.ts';

/** The whole HTTP application, not yet listening. */
export async function buildApp(platform: Platform, { demo = false }: { demo?: boolean } = {}): Promise<Api> {
  const index = new SearchIndex(platform.db);
  await index.catchUp();
  const tally = new Tally(platform);

  const app = await createServer(platform);
  app.addHook('onClose', () => tally.close());

  await app.register(async (api: Api) => {
    await limitRates(api, platform.config);
    locatorRoutes(api, platform, index);
    searchRoutes(api, platform, index, tally);
    statisticsRoutes(api, platform, tally);
    geocodingRoutes(api, platform);
    catalogRoutes(api, platform);
    captchaRoutes(api, platform);
    leadRoutes(api, platform, tally);
    storeRegistrationRoutes(api, platform);
    vocabularyRoutes(api, platform);
    optionRoutes(api, platform);
    utilityRoutes(api, platform);
    textRoutes(api);
  });

  await assetRoutes(app, platform);
  pageRoutes(app, platform);
  if (demo) demoRoutes(app, platform);
  return app;
}
