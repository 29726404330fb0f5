import { createFinalURL, createQuerySerializer, defaultPathSerializer } from 'openapi-fetch';
import { reachServer } from './connection.ts';
import { hasCode, problemOf } from './problem.ts';
import { currentToken, renewToken, sessionExpired } from './tokens.ts';
import type { Answer, Input, Method, PathWith } from './types.ts';

export interface AnyInput {
  path?: object;
  query?: object;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

const SERIALIZERS = { querySerializer: createQuerySerializer(), pathSerializer: defaultPathSerializer };

function buildRequest(
  method: Method,
  template: string,
  { path, query = {}, body, headers, signal }: AnyInput,
): Request {
  const filled = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
  const url = createFinalURL(template, { baseUrl: '', params: { path: { ...path }, query: filled }, ...SERIALIZERS });
  const token = currentToken();
  const isFile = body instanceof Blob;
  return new Request(url, {
    method: method.toUpperCase(),
    signal,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      ...headers,
    },
  });
}

/** Sends a request as the signed-in user. If the sign-in has run out, it is renewed and the request repeated. */
export async function send(method: Method, path: string, input: AnyInput = {}, mayRenew = true): Promise<Response> {
  const token = currentToken();
  const response = await reachServer(buildRequest(method, path, input));
  if (response.ok) return response;
  const problem = await problemOf(response);
  const wasSignedIn = token !== undefined || sessionExpired.get();
  if (!mayRenew || !wasSignedIn || !hasCode(problem, 'unauthenticated')) throw problem;
  await renewToken(token);
  return send(method, path, input, false);
}

const caller =
  <M extends Method>(method: M) =>
  async <Path extends PathWith<M>>(path: Path, input?: Input<M, Path>): Promise<Answer<M, Path>> => {
    const response = await send(method, path, input as AnyInput);
    return response.headers.get('content-type')?.includes('json') ? response.json() : (undefined as Answer<M, Path>);
  };

/** The API, typed by `openapi.yaml`. A call gives the answer's body or throws an `ApiError`. */
export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  patch: caller('patch'),
  delete: caller('delete'),
};
