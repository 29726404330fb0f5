import { demoRoutes } from './demo/routes.ts';
import { linkRoutes } from './features/accounts/link-routes.ts';
import { profileRoutes } from './features/accounts/profile-routes.ts';
import { sessionRoutes } from './features/accounts/session-routes.ts';
import { approvalRoutes } from './features/approvals/routes.ts';
import { brandRoutes } from './features/brands/routes.ts';
import { campaignRoutes } from './features/campaigns/routes.ts';
import { captchaRoutes } from './features/captcha/routes.ts';
import { productRoutes } from './features/catalog/product-routes.ts';
import { catalogRoutes } from './features/catalog/routes.ts';
import { changeLogRoutes } from './features/change-log/routes.ts';
import { channelRoutes } from './features/channels/routes.ts';
import { demoDeviceRoutes } from './features/demo-devices/routes.ts';
import { geocodingRoutes } from './features/geocoding/routes.ts';
import { imageRoutes } from './features/images/routes.ts';
import { leadInboxRoutes } from './features/leads/inbox-routes.ts';
import { leadRoutes } from './features/leads/routes.ts';
import { locatorRoutes } from './features/locator/routes.ts';
import { assetRoutes } from './features/pages/asset-routes.ts';
import { pageRoutes } from './features/pages/routes.ts';
import { partnerRoutes } from './features/partners/routes.ts';
import { importRoutes } from './features/saved-imports/routes.ts';
import { savedLocatorRoutes } from './features/saved-locators/routes.ts';
import { searchRoutes } from './features/search/routes.ts';
import { SearchIndex } from './features/search/search-index.ts';
import { setUpRoutes } from './features/set-up/routes.ts';
import { settingRoutes } from './features/settings/routes.ts';
import { signUpRoutes } from './features/sign-up/routes.ts';
import { statisticsRoutes } from './features/statistics/routes.ts';
import { Tally } from './features/statistics/tally.ts';
import { storeRegistrationRoutes } from './features/store-registration/routes.ts';
import { storeRoutes } from './features/stores/routes.ts';
import { textRoutes } from './features/texts/routes.ts';
import { userRoutes } from './features/users/routes.ts';
import { optionRoutes } from './features/utilities/option-routes.ts';
import { utilityRoutes } from './features/utilities/routes.ts';
import { vocabularyRoutes } from './features/vocabularies/routes.ts';
import type { Api } from './http/api.ts';
import { authenticate } from './http/authentication.ts';
import { limitRates } from './http/rate-limits.ts';
import { createServer } from './http/server.ts';
import type { Platform } from './platform/platform.ts';

/** The whole HTTP application, not yet listening. */
export async function buildApp(platform: Platform): Promise<Api> {
  const index = new SearchIndex(platform.db);
  await index.catchUp();
  const tally = new Tally(platform);

  const app = await createServer(platform);
  app.addHook('onClose', () => tally.close());

  await app.register(async (api: Api) => {
    await limitRates(api, platform.config);
    await authenticate(api, platform);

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

    sessionRoutes(api, platform);
    linkRoutes(api, platform);
    profileRoutes(api, platform);
    userRoutes(api, platform);
    imageRoutes(api, platform);
    partnerRoutes(api, platform);
    channelRoutes(api, platform);
    signUpRoutes(api, platform);
    approvalRoutes(api, platform);
    storeRoutes(api, platform);
    leadInboxRoutes(api, platform);
    demoDeviceRoutes(api, platform);
    campaignRoutes(api, platform);
    productRoutes(api, platform);
    importRoutes(api, platform);
    brandRoutes(api, platform);
    settingRoutes(api, platform);
    savedLocatorRoutes(api, platform);
    changeLogRoutes(api, platform);
    setUpRoutes(api, platform);
  });

  await assetRoutes(app, platform);
  pageRoutes(app, platform);
  if (platform.config.isDemo) demoRoutes(app, platform);
  return app;
}
