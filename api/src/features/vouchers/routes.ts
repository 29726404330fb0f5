import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { distributorRoutes } from './distributor-routes.ts';
import { holderRoutes } from './holder-routes.ts';

export function voucherRoutes(api: Api, platform: Platform): void {
  holderRoutes(api, platform);
  distributorRoutes(api, platform);
}
