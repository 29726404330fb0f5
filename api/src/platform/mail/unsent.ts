import { type Expression, type SqlBool, sql } from 'kysely';
import type { Tx } from '../database/db.ts';
import { enqueue } from '../jobs/job.ts';
import { resumeMail } from './outbox.ts';

export const UNSENT_STATUSES = ['WAITING', 'FAILING', 'REFUSED'] as const;

export interface UnsentMailRow {
  id: number;
  brandId: number | null;
  about: string;
  recipient: string;
  subject: string;
  status: (typeof UNSENT_STATUSES)[number];
  lastError: string | null;
  createdAt: Date;
  triedAt: Date | null;
}

/** Without the text, which may hold a link that signs its reader in. */
export const UNSENT_MAILS = sql<UnsentMailRow>`(
  select id, brand_id, about, message ->> 'to' as recipient, message ->> 'subject' as subject, last_error, created_at, tried_at,
    case when refused_at is not null then 'REFUSED' when last_error is not null then 'FAILING' else 'WAITING' end as status
  from mails where sent_at is null)`.as('unsent');

/** Makes mails as good as new, which `resume-mail` then queues. Returns how many there were. */
export async function retryMails(tx: Tx, ids: Expression<{ id: number }>): Promise<number> {
  const retried = await tx
    .updateTable('mails')
    .set({ triedAt: null, refusedAt: null, lastError: null })
    .where(sql<SqlBool>`id in ${ids}`)
    .returning('id')
    .execute();
  await enqueue(tx, resumeMail, {} as never, 'retry');
  return retried.length;
}

export async function discardMail(tx: Tx, id: number): Promise<void> {
  await tx.deleteFrom('mails').where('id', '=', id).where('sentAt', 'is', null).execute();
}
