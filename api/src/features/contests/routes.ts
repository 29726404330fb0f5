import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';

export function contestRoutes(_api: Api, _platform: Platform): void {}
