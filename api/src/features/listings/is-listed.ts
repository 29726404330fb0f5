import { type RawBuilder, sql } from 'kysely';

/** True for a row of `listings` whose store the public may see. */
export const isListed = (now: Date): RawBuilder<boolean> =>
  sql`facets is not null and (listed_until is null or listed_until > ${now})`;
