import type { Api } from '../../http/api.ts';

export function textRoutes(_api: Api): void {}
