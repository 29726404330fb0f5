import { sql } from 'kysely';
import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { markLeadsChanged } from './mark-changed.ts';

/** The rows stay, so that counts and response times do. Nobody is reminded to answer them. */
export async function forgetLeads(tx: Tx, ids: number[], now: Date): Promise<void> {
  await tx
    .updateTable('leads')
    .set({ salutation: 'EMPTY', firstname: '', lastname: ERASED, email: '', phone: null, message: ERASED })
    .set({ remindedAt: sql`coalesce(reminded_at, ${now})` })
    .where('id', '=', anyOf(ids))
    .execute();
  await tx.deleteFrom('leadMessages').where('leadId', '=', anyOf(ids)).execute();
  for (const id of ids) await forgetMail(tx, `lead:${id}`);
  await markLeadsChanged(tx, ids, now);
}
