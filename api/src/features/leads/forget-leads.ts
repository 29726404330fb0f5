import { sql } from 'kysely';
import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { markLeadsChanged } from './mark-changed.ts';

const FORGOTTEN_AT_ONCE = 100;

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

export async function forgetLeadsBefore(db: Db, brandId: number, since: Date, now: Date): Promise<void> {
  async function forgetBatch(tx: Tx): Promise<number> {
    const leads = tx.selectFrom('leads').select('id').where('brandId', '=', brandId).where('email', '!=', '');
    const old = await leads.where('updatedAt', '<', since).limit(FORGOTTEN_AT_ONCE).forUpdate().skipLocked().execute();
    const ids = old.map(({ id }) => id);
    await forgetLeads(tx, ids, now);
    return ids.length;
  }
  while ((await inTransaction(db, forgetBatch)) === FORGOTTEN_AT_ONCE);
}
