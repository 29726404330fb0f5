import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { accountRoutes } from './account-routes.ts';
import { openingBalanceRoutes } from './opening-balances/routes.ts';
import { coinProjectRoutes } from './project-routes.ts';
import { staffRoutes } from './staff-routes.ts';

export function coinRoutes(api: Api, platform: Platform): void {
  accountRoutes(api, platform);
  coinProjectRoutes(api, platform);
  staffRoutes(api, platform);
  openingBalanceRoutes(api, platform);
}
