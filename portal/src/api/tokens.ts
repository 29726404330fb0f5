import { createStore } from '../lib/store.ts';
import { reachServer } from './connection.ts';
import { problemOf } from './problem.ts';

let accessToken: string | undefined;
let renewal: Promise<void> | undefined;

/** While it is true, requests wait for the user to sign in again. */
export const sessionExpired = createStore(false);

export const currentToken = (): string | undefined => accessToken;

export function acceptToken(token: string): void {
  accessToken = token;
  sessionExpired.set(false);
}

async function spendRefreshCookie(): Promise<boolean> {
  const response = await reachServer(new Request('/v1/auth/refresh', { method: 'POST' }));
  if (!response.ok) {
    const problem = await problemOf(response);
    if (problem.status === 401) return false;
    throw problem;
  }
  acceptToken((await response.json()).accessToken);
  return true;
}

/** Each refresh cookie works once, so tabs take turns. Browsers have locks only on HTTPS and localhost. */
export const refreshToken = async (): Promise<boolean> =>
  navigator.locks ? navigator.locks.request('dealerhub.refresh', spendRefreshCookie) : spendRefreshCookie();

function signedInAgain(): Promise<void> {
  accessToken = undefined;
  sessionExpired.set(true);
  return new Promise((resolve) => {
    const stop = sessionExpired.subscribe(() => {
      stop();
      resolve();
    });
  });
}

/** Replaces a token that the server refused, once for all the requests that used it. */
export async function renewToken(refused: string | undefined): Promise<void> {
  if (accessToken && accessToken !== refused) return;
  renewal ??= refreshToken()
    .then((refreshed) => (refreshed ? undefined : signedInAgain()))
    .finally(() => {
      renewal = undefined;
    });
  await renewal;
}
