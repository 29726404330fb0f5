import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { balanceRoutes } from './balance-routes.ts';
import { grantRoutes } from './grants/routes.ts';
import { requestRoutes } from './requests/routes.ts';

export function budgetRoutes(api: Api, platform: Platform): void {
  balanceRoutes(api, platform);
  requestRoutes(api, platform);
  grantRoutes(api, platform);
}
