import { createStore } from '../lib/store.ts';
import { ApiError } from './problem.ts';

export const connected = createStore(true);

const GATEWAY_FAILURES = [502, 503, 504];

/** Like `fetch`, and notes whether the server was reached. */
export async function reachServer(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => request.signal.throwIfAborted());
  const fromProxy = !response?.headers.get('content-type')?.includes('json');
  if (!response || (GATEWAY_FAILURES.includes(response.status) && fromProxy)) {
    connected.set(false);
    throw new ApiError(0, 'offline', 'The server cannot be reached.');
  }
  connected.set(true);
  return response;
}
