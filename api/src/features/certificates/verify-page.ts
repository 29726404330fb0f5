import type { Api } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';

export function verifyPageRoutes(_app: Api, _platform: Platform): void {}
