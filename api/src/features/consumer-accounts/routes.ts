import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';

export function consumerAccountRoutes(_api: Api, _platform: Platform): void {}
