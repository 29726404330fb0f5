import { api } from '../../../api/client.ts';
import { ApiError, problemOf } from '../../../api/problem.ts';
import { currentToken } from '../../../api/tokens.ts';
import type { Schemas } from '../../../api/types.ts';

const LARGEST_FILE = 300 * 1024 * 1024;

interface Watcher {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

/** It uses XMLHttpRequest, since `fetch` tells nothing of an upload's progress. */
export async function uploadFile(
  contestID: number,
  file: File,
  { signal, onProgress }: Watcher,
): Promise<Schemas['ContestFile']> {
  if (file.size > LARGEST_FILE) throw new ApiError(413, 'body_too_large', '');
  // This renews a sign-in that has run out, before minutes are spent on a request that would be refused.
  await api.get('/v1/auth/session', { signal });

  const request = new XMLHttpRequest();
  request.open('POST', `/v1/contests/${contestID}/files?${new URLSearchParams({ name: file.name.slice(-200) })}`);
  request.setRequestHeader('authorization', `Bearer ${currentToken()}`);
  request.setRequestHeader('content-type', 'application/octet-stream');
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.addEventListener('abort', () => request.abort());
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });

  const { status, responseText } = request;
  if (status === 201) return JSON.parse(responseText);
  if (status === 0) throw new ApiError(0, 'upload_interrupted', '');
  const headers = { 'content-type': request.getResponseHeader('content-type') ?? '' };
  throw await problemOf(new Response(responseText, { status, headers }));
}
