import { type RawBuilder, sql } from 'kysely';

/**
 * The ids of the records that partners have entered with a user's confirmed address. An account's own record never
 * counts, since its owner may type any address there.
 */
export const consumersEnteredFor = (userId: number): RawBuilder<number> => sql`(
  select consumers.id from consumers join users on users.email = lower(consumers.person ->> 'email')
  where users.id = ${userId} and users.email_verified_at is not null and consumers.user_id is null)`;
