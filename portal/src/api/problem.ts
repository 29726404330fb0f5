import type { Translate } from '../lib/texts.ts';
import type { Schemas } from './types.ts';

export type Fault = NonNullable<Schemas['Problem']['errors']>[number];

/** A refusal by the API. When the server cannot be reached, its status is 0 and its code `offline` or `timed_out`. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly faults: Fault[] = [],
  ) {
    super(detail);
  }
}

export const hasCode = (error: unknown, ...codes: string[]): error is ApiError =>
  error instanceof ApiError && codes.includes(error.code);

/** The server or its database is away, so any other request would fail too. */
export const isOutage = (error: unknown): boolean => hasCode(error, 'offline', 'database_unavailable');

export async function problemOf(response: Response): Promise<ApiError> {
  // A proxy in front of the server answers with pages of its own.
  if (!response.headers.get('content-type')?.includes('problem+json')) {
    return new ApiError(response.status, response.status === 413 ? 'body_too_large' : 'internal_error', '');
  }
  const { code, detail, errors }: Schemas['Problem'] = await response.json();
  return new ApiError(response.status, code, detail, errors);
}

/** The feature's text `error.<code>`, else the common one, else the server's own words. */
export function problemText(t: Translate, error: unknown): string {
  if (error instanceof ApiError) return t(`error.${error.code}`, { defaultValue: error.message });
  console.error(error);
  return t('error.unexpected');
}
