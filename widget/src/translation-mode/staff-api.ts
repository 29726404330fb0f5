// The hosted locator shares its origin, and so its sign-in, with the portal.
import type { components } from '../../../openapi.generated.ts';
import { ApiError, type Params, SERVER, send } from '../api.ts';

export type Translation = components['schemas']['Translation'];
export type Overview = components['schemas']['TranslationOverview'];

let accessToken: string | undefined;

async function spendRefreshCookie(): Promise<void> {
  const response = await fetch(`${SERVER}v1/auth/refresh`, { method: 'POST' });
  const body = await response.json();
  if (!response.ok) throw new ApiError(body);
  accessToken = body.accessToken;
}

/** Each refresh cookie works once, so this page takes turns with the portal's tabs. */
const signIn = (): Promise<void> =>
  navigator.locks?.request('dealerhub.refresh', spendRefreshCookie) ?? spendRefreshCookie();

export async function asStaff<Result>(method: string, path: string, params: Params, body?: object): Promise<Result> {
  const call = (): Promise<Result> =>
    send(path, params, {
      method,
      headers: { authorization: `Bearer ${accessToken}`, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
  if (!accessToken) return signIn().then(call);
  return call().catch((error) => {
    if (error.problem?.code !== 'unauthenticated') throw error;
    return signIn().then(call);
  });
}
