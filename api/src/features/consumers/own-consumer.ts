import type { Tx } from '../../platform/database/db.ts';
import { createConsumers } from './write-consumers.ts';

/** The record of a consumer who has an account. It is made from the account when it is first needed. */
export async function ownConsumerId(tx: Tx, userId: number, now: Date): Promise<number> {
  const user = await tx
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const known = await tx.selectFrom('consumers').select('id').where('userId', '=', userId).executeTakeFirst();
  if (known) return known.id;
  const { firstname, lastname, email, language } = user;
  const form = { person: { firstname, lastname, email }, language };
  return (await createConsumers(tx, [{ partnerId: null, userId, form }], now))[0] as number;
}
