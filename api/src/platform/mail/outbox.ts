import { createTransport } from 'nodemailer';
import type { Tx } from '../database/db.ts';
import { enqueue, type Job } from '../jobs/job.ts';
import { withoutPersonalData } from '../log.ts';
import type { Platform } from '../platform.ts';
import type { Message } from './tables.ts';

const RETRY_AFTER_MS = 10 * 60_000;

/** Only an unknown recipient is final. A wrong password or a full queue can be mended. */
function isFinalRefusal(error: Error): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}

export const sendMail: Job<{ mailID: number }> = {
  name: 'send-mail',
  async run({ config, db, clock, log }, { mailID }) {
    if (!config.SMTP_URL) return;
    const thisMail = db.updateTable('mails').where('id', '=', mailID);
    const mail = await thisMail
      .set({ triedAt: clock() })
      .where('sentAt', 'is', null)
      .returning(['message', 'createdAt'])
      .executeTakeFirst();
    if (!mail) return;

    const { message, createdAt } = mail;
    // Mail programs drop a second copy with the same id.
    const messageId = `<${mailID}.${createdAt.getTime()}@${message.from.address.split('@').at(-1)}>`;
    try {
      await createTransport(config.SMTP_URL).sendMail({ ...message, messageId, date: createdAt });
    } catch (caught) {
      const error = caught as Error;
      const refusedAt = isFinalRefusal(error) ? clock() : null;
      await thisMail.set({ refusedAt, lastError: withoutPersonalData(error.message) }).execute();
      if (!refusedAt) throw error;
      return log.warn({ mailID, err: error }, 'The mail server refused a recipient');
    }
    await thisMail.set({ sentAt: clock(), refusedAt: null, lastError: null }).execute();
  },
};

/** Stores a mail with the caller's transaction. It waits there for as long as the mail server is away. */
export async function queueMail(tx: Tx, about: string, message: Message, now: Date): Promise<void> {
  const { id } = await tx
    .insertInto('mails')
    .values({ about, message: JSON.stringify(message), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueue(tx, sendMail, { mailID: id }, String(id));
}

/** Picks up mail that was written before `SMTP_URL` was set, or whose job has backed off for long. */
export async function resumeUnsentMail({ config, db, clock }: Platform): Promise<void> {
  if (!config.SMTP_URL) return;
  const lately = new Date(clock().getTime() - RETRY_AFTER_MS);
  const unsent = await db
    .selectFrom('mails')
    .select('id')
    .where('sentAt', 'is', null)
    .where('refusedAt', 'is', null)
    .where((mail) => mail.or([mail('triedAt', 'is', null), mail('triedAt', '<', lately)]))
    .execute();
  for (const { id } of unsent) await enqueue(db, sendMail, { mailID: id }, String(id));
}

export const resumeMail: Job = { name: 'resume-mail', schedule: '*/10 * * * *', run: resumeUnsentMail };

/** Deletes the mail, sent or not, that holds a record's personal data. */
export async function forgetMail(tx: Tx, about: string): Promise<void> {
  await tx.deleteFrom('mails').where('about', '=', about).execute();
}
