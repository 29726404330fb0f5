import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { panelSpreadsheetRoutes } from './panel-routes.ts';

export function projectUploadRoutes(api: Api, platform: Platform): void {
  panelSpreadsheetRoutes(api, platform);
}
