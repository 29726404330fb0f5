import type { components, paths } from '../../openapi.generated.ts';

type Schemas = components['schemas'];
export type Bounds = Schemas['Bounds'];
export type ClassOfGoods = Schemas['ClassOfGoods'];
export type ListedStore = Schemas['ListedStore'];
export type Locator = Schemas['Locator'];
export type OpeningTime = Schemas['OpeningTime'];
export type Pin = Schemas['Pin'];
export type Place = Schemas['Place'];
export type Product = Schemas['Product'];
export type SearchResult = Schemas['SearchResult'];
export type Term = Schemas['Term'];

type Json<Body> = { content: { 'application/json': Body } };
type Answer<Operation> = Operation extends { responses: { 200: Json<infer Body> } | { 201: Json<infer Body> } }
  ? Body
  : undefined;
type PathWith<Method extends 'get' | 'post'> = {
  [Path in keyof paths]: paths[Path][Method] extends { responses: unknown } ? Path : never;
}[keyof paths];
export type GetPath = PathWith<'get'>;
export type GetAnswer<Path extends GetPath> = Answer<paths[Path]['get']>;
export type PostBody<Path extends PathWith<'post'>> = paths[Path]['post'] extends { requestBody: Json<infer Body> }
  ? Body
  : never;

/** Values for the `{names}` in a path; the others form the query, unless they are empty. */
export type Params = Record<string, string | number | boolean | (string | number)[] | null | undefined>;

const TIMEOUT_MS = 60_000;

/** This module is served from `/-/widget/assets/`. */
export const SERVER = import.meta.url.replace(/-\/widget\/assets\/[^/]*$/, '');

export class ApiError extends Error {
  constructor(readonly problem: { code: string; detail?: string; errors?: { pointer: string; code: string }[] }) {
    super(problem.detail ?? problem.code);
  }
}

export const isBlank = (value: Params[string]): boolean => value == null || value === false || `${value}` === '';

export async function send<Result>(path: string, params: Params, init: RequestInit): Promise<Result> {
  const url = new URL(SERVER + path.slice(1).replace(/{(\w+)}/, (_, name) => `${params[name]}`));
  for (const [name, value] of Object.entries(params)) {
    if (!isBlank(value) && !path.includes(`{${name}}`)) url.searchParams.set(name, `${value}`);
  }
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(init.signal ? [init.signal] : [])]);
  const response = await fetch(url, { ...init, signal, credentials: 'omit' });
  const body = response.status === 204 ? undefined : await response.json();
  signal.throwIfAborted();
  if (!response.ok) throw new ApiError(body);
  return body;
}

export const get = <Path extends GetPath>(path: Path, params: Params, signal?: AbortSignal): Promise<GetAnswer<Path>> =>
  send(path, params, { signal });

export const post = <Path extends PathWith<'post'>>(
  path: Path,
  params: Params,
  body: PostBody<Path>,
  signal?: AbortSignal,
): Promise<Answer<paths[Path]['post']>> =>
  send(path, params, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
