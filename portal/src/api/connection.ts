import { createStore } from '../lib/store.ts';
import { ApiError, isOutage, problemOf } from './problem.ts';

/** Only `ConnectionNotice` sets it back: other answers may come from the browser's cache, or need no database. */
export const connected = createStore(true);

const GATEWAY_FAILURES = [502, 503, 504];

const PATIENCE_MS = 60_000;

/** Like `fetch`, and notes if the server is away. Only a file may take longer than a minute to be answered. */
export async function reachServer(request: Request): Promise<Response> {
  const givingUp = new AbortController();
  const sendsFile = request.headers.get('content-type') === 'application/octet-stream';
  const timer = sendsFile ? undefined : setTimeout(() => givingUp.abort(), PATIENCE_MS);
  const response = await fetch(request, { signal: AbortSignal.any([request.signal, givingUp.signal]) })
    .catch(() => request.signal.throwIfAborted())
    .finally(() => clearTimeout(timer));
  // One slow answer is no lost connection, whose return would send the same request again, and again.
  if (!response && givingUp.signal.aborted) throw new ApiError(0, 'timed_out', 'The server did not answer in time.');
  const fromProxy = !response?.headers.get('content-type')?.includes('json');
  if (!response || (GATEWAY_FAILURES.includes(response.status) && fromProxy)) {
    connected.set(false);
    throw new ApiError(0, 'offline', 'The server cannot be reached.');
  }
  if (response.status === 503 && isOutage(await problemOf(response.clone()))) connected.set(false);
  return response;
}
