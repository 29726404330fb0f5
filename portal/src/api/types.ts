import type { components, paths } from '../../../openapi.generated.ts';

export type Schemas = components['schemas'];
export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export type PathWith<M extends Method> = {
  [Path in keyof paths]: paths[Path][M] extends { responses: unknown } ? Path : never;
}[keyof paths];

type Json<Content> = { content: { 'application/json': Content } };

/** What an operation answers when it succeeds. */
export type Answer<M extends Method, Path extends keyof paths> = paths[Path][M] extends { responses: infer Responses }
  ? Responses[keyof Responses & (200 | 201 | 202 | 204)] extends infer Success
    ? Success extends Json<infer Content>
      ? Content
      : undefined
    : never
  : never;

/** An operation's JSON body. One that takes no JSON may be sent a file. */
export type Body<M extends Method, Path extends keyof paths> = paths[Path][M] extends { requestBody?: infer Request }
  ? [NonNullable<Request>] extends [never]
    ? Blob
    : NonNullable<Request> extends Json<infer Content>
      ? Content
      : Blob
  : never;

type Parameters<M extends Method, Path extends keyof paths> = paths[Path][M] extends { parameters: infer All }
  ? All
  : never;

export type Query<M extends Method, Path extends keyof paths> =
  Parameters<M, Path> extends { query?: infer Values } ? NonNullable<Values> : never;

export type PathValues<M extends Method, Path extends keyof paths> =
  Parameters<M, Path> extends { path: infer Values } ? Values : never;

export interface Input<M extends Method, Path extends keyof paths> {
  /** Values for the `{names}` in the path. */
  path?: PathValues<M, Path>;
  /** Empty values are left out. */
  query?: Query<M, Path>;
  body?: Body<M, Path>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** The paths that answer `{ list, total }`, and the rows that they list. */
export type ListPath = {
  [Path in PathWith<'get'>]: Answer<'get', Path> extends { list: unknown[]; total: number } ? Path : never;
}[PathWith<'get'>];
export type RowOf<Path extends ListPath> = Answer<'get', Path> extends { list: (infer Row)[] } ? Row : never;
