import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { later, MINUTE_MS } from '../clock.ts';
import type { Db, Tx } from '../database/db.ts';
import { enqueue, type Job } from '../jobs/job.ts';
import { withoutPersonalData } from '../log.ts';
import type { Platform } from '../platform.ts';
import { mailServerAt, OUT_OF_REACH } from './mail-server.ts';
import type { Message, NewMail } from './tables.ts';

const RETRY_AFTER_MS = 10 * MINUTE_MS;
const LONGEST_REST_MS = 1000;

/** One mail at a time, so that a mail server that stalls leaves workers free. */
const PLAIN_QUEUE = 'mail';
/** Files are made one at a time, and never hold up other mail. */
export const ENCLOSURE_QUEUE = 'mail-enclosures';

/** Only an unknown recipient is final. A wrong password or a full queue can be mended. */
function isFinalRefusal(error: Error): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}

export interface MailFile {
  filename: string;
  contentType: string;
  content: Buffer;
}

/** Gives nothing if the record is no longer worth sending. The mail is then dropped. */
type MakeFile = (platform: Platform, id: number) => Promise<MailFile | undefined>;

/** Handed over, but not yet noted. If the database is away at that moment, the next attempt only notes it. */
const handedOver = new Set<string>();

async function deliver(platform: Platform, mailID: number, makeFile?: MakeFile): Promise<void> {
  const { config, db, clock, log } = platform;
  if (!config.SMTP_URL) return;
  const thisMail = db.updateTable('mails').where('id', '=', mailID);
  const mail = await thisMail
    .set({ triedAt: clock() })
    .where('sentAt', 'is', null)
    .returning(['message', 'createdAt'])
    .executeTakeFirst();
  if (!mail) return;

  const { enclosure, ...message } = mail.message;
  // Mail programs drop a second copy with the same id.
  const messageId = `<${mailID}.${mail.createdAt.getTime()}@${message.from.address.split('@').at(-1)}>`;
  async function noteAsSent(): Promise<void> {
    handedOver.add(messageId);
    // The body may hold a link that opens an account.
    const withoutBody = JSON.stringify({ ...message, enclosure, text: '', html: '' });
    await thisMail.set({ message: withoutBody, sentAt: clock(), refusedAt: null, lastError: null }).execute();
    handedOver.delete(messageId);
  }
  if (handedOver.has(messageId)) return noteAsSent();

  const server = mailServerAt(config.SMTP_URL);
  try {
    await server.checkOutage();
    const file = enclosure && (await makeFile?.(platform, enclosure.id));
    if (enclosure && !file) {
      await db.deleteFrom('mails').where('id', '=', mailID).execute();
      return;
    }
    const attachments = file && [file];
    await server.send({ ...message, attachments, messageId, date: mail.createdAt });
  } catch (caught) {
    const error = caught as Error;
    const refusedAt = isFinalRefusal(error) ? clock() : null;
    await thisMail.set({ refusedAt, lastError: withoutPersonalData(error.message) }).execute();
    if (!refusedAt) throw error;
    return log.warn({ mailID, err: error }, 'The mail server refused a recipient');
  }
  await noteAsSent();
}

export const sendMail: Job<{ mailID: number }> = {
  name: 'send-mail',
  queue: () => PLAIN_QUEUE,
  run: (platform, { mailID }) => deliver(platform, mailID),
};

/** A job for mail with an `enclosure`. A server rests after each file, to leave most of its thread to requests. */
export const enclosingJob = (name: string, makeFile: MakeFile): Job<{ mailID: number }> => ({
  name,
  queue: () => ENCLOSURE_QUEUE,
  run: (platform, { mailID }) =>
    deliver(platform, mailID, async (...record) => {
      const start = performance.now();
      const file = await makeFile(...record);
      if (!platform.config.isWorker) await setTimeout(Math.min(2 * (performance.now() - start), LONGEST_REST_MS));
      return file;
    }),
});

function enqueueMail(db: Db, mailID: number, enclosure?: Message['enclosure'] | null): Promise<void> {
  const job = enclosure ? { ...sendMail, name: enclosure.job, queue: () => ENCLOSURE_QUEUE } : sendMail;
  return enqueue(db, job, { mailID }, String(mailID));
}

/** As `queueMail`, for a caller that keeps the mail's id to show what became of it. */
export async function queueTrackedMail(tx: Tx, about: string, mail: NewMail, now: Date): Promise<number> {
  const { brandId, ...message } = mail;
  const { id } = await tx
    .insertInto('mails')
    .values({ about, brandId, message: JSON.stringify(message), createdAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await enqueueMail(tx, id, message.enclosure);
  return id;
}

/** Stores a mail with the caller's transaction. It waits there for as long as the mail server is away. */
export async function queueMail(tx: Tx, about: string, message: NewMail, now: Date): Promise<void> {
  await queueTrackedMail(tx, about, message, now);
}

/** Picks up mail that was written before `SMTP_URL` was set, or whose job has backed off for long. */
export async function resumeUnsentMail({ config, db, clock }: Platform): Promise<void> {
  if (!config.SMTP_URL) return;
  const lately = later(clock(), -RETRY_AFTER_MS);
  const unsent = await db
    .selectFrom('mails')
    .select(['id', sql<Message['enclosure'] | null>`message -> 'enclosure'`.as('enclosure')])
    .where('sentAt', 'is', null)
    .where('refusedAt', 'is', null)
    .where((mail) => mail.or([mail('triedAt', 'is', null), mail('triedAt', '<', lately)]))
    .execute();
  for (const { id, enclosure } of unsent) await enqueueMail(db, id, enclosure);
}

export const resumeMail: Job = { name: 'resume-mail', schedule: '*/10 * * * *', run: resumeUnsentMail };

/** Once the mail server is back, mail need not sit out a wait that grew with every failure. */
export const hurryMail: Job = {
  name: 'hurry-mail',
  schedule: '* * * * *',
  async run({ config, db, log }) {
    const waiting = sql`select id from graphile_worker.jobs
      where starts_with(last_error, ${OUT_OF_REACH}) and run_at > now() and attempts < max_attempts`;
    if (!config.SMTP_URL || (await sql`${waiting} limit 1`.execute(db)).rows.length === 0) return;
    try {
      await mailServerAt(config.SMTP_URL).verify();
    } catch (err) {
      return log.warn({ err }, 'Mail waits for the mail server');
    }
    const hurried = sql`graphile_worker.reschedule_jobs(array(${waiting}), run_at => now(), attempts => 0)`;
    await sql`select count(*) from ${hurried}`.execute(db);
  },
};

/** Deletes the mail, sent or not, that holds a record's personal data. */
export async function forgetMail(tx: Tx, about: string): Promise<void> {
  await tx.deleteFrom('mails').where('about', '=', about).execute();
}

/** The same for mail that is filed under its recipient, by a part of its text such as the link to a record. */
export async function forgetMailSaying(tx: Tx, part: string): Promise<void> {
  await tx.deleteFrom('mails').where(sql<boolean>`strpos(message ->> 'text', ${part}) > 0`).execute();
}
