import { sql } from 'kysely';
import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { DELETED_AT_ONCE } from '../../platform/database/delete-in-batches.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { ENCLOSURE_QUEUE } from '../../platform/mail/outbox.ts';
import { Problem } from '../../platform/problem.ts';
import { checkProjectOpen } from '../projects/reach.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { mailCertificate } from './certificate-mail.ts';
import { validCertificateId } from './find-certificates.ts';
import { RECIPIENTS, type Recipient } from './tables.ts';

const MAILS_PER_TURN = 20;

/** Says whether there was one. Writing the mail and noting it are one transaction, so it is written once. */
async function writeNextMail(tx: Tx, config: Config, now: Date): Promise<boolean> {
  // Drawing would slow a running upload, so the mail of uploads waits until it is over.
  const isUploading = await tx
    .selectFrom('projectUploads')
    .select('id')
    .where('status', '=', 'REGISTERING')
    .executeTakeFirst();
  const unwritten = tx
    .selectFrom('certificateMailings')
    .selectAll()
    .where('mailId', 'is', null)
    .where('sentAt', 'is', null);
  const waiting = isUploading ? unwritten.where('isBulk', '=', false) : unwritten;
  const mailing = await waiting.orderBy('isBulk').orderBy('id').limit(1).forUpdate().skipLocked().executeTakeFirst();
  if (!mailing) return false;
  const mailId = await mailCertificate(tx, config, mailing, now);
  if (mailId) await tx.updateTable('certificateMailings').set({ mailId }).where('id', '=', mailing.id).execute();
  else await tx.deleteFrom('certificateMailings').where('id', '=', mailing.id).execute();
  return true;
}

/** Writes a few mails and queues up again behind them, so the job queue stays short however many are waiting. */
export const writeCertificateMails: Job<Record<string, never>> = {
  name: 'write-certificate-mails',
  // For the mail of an upload that was stopped.
  schedule: '*/10 * * * *',
  queue: () => ENCLOSURE_QUEUE,
  async run({ config, db, clock }) {
    for (let count = 0; count < MAILS_PER_TURN; count++) {
      if (!(await inTransaction(db, (tx) => writeNextMail(tx, config, clock())))) return;
    }
    await enqueue(db, writeCertificateMails, {}, 'next');
  },
};

function recipientsOf({ source, sendToConsumer, sendToInstaller }: ProjectRow): Recipient[] {
  const wanted = { CONSUMER: sendToConsumer, INSTALLER: sendToInstaller };
  return source === 'MIGRATION' ? [] : RECIPIENTS.filter((recipient) => wanted[recipient]);
}

/** Only notes who is to be mailed, so that nothing about a mail can undo or slow a registration. */
export async function orderMailings(tx: Tx, issued: { id: number; project: ProjectRow }[], now: Date): Promise<void> {
  const mailings = issued.flatMap(({ id, project }) => {
    const isBulk = project.source === 'UPLOAD' || project.source === 'ADMIN_UPLOAD';
    return recipientsOf(project).map((recipient) => ({ certificateId: id, recipient, isBulk, createdAt: now }));
  });
  if (mailings.length === 0) return;
  await tx.insertInto('certificateMailings').values(mailings).execute();
  // Without a key, since registrations would wait for each other's lock on it.
  await enqueue(tx, writeCertificateMails, {});
}

/** Mails a project's valid certificate on request, to all of the recipients or to none. */
export async function sendOnRequest(
  tx: Tx,
  config: Config,
  actor: Actor,
  { projectId, recipients }: { projectId: number; recipients: Recipient[] },
  now: Date,
): Promise<number> {
  const { brandId, installerId: partnerId } = await checkProjectOpen(tx, actor, projectId);
  const certificateId = await validCertificateId(tx, projectId);
  for (const recipient of new Set(recipients)) {
    const mailId = await mailCertificate(tx, config, { certificateId, recipient }, now);
    const who = recipient.toLowerCase();
    if (!mailId) throw new Problem(422, `${who}_without_email`, `The ${who} has no e-mail address.`);
    const mailing = { certificateId, recipient, mailId, isBulk: false, createdAt: now };
    await tx.insertInto('certificateMailings').values(mailing).execute();
  }
  const change = { entity: 'PROJECT', entityId: projectId, action: 'SENT', brandId, partnerId } as const;
  await logChanges(tx, actor, [{ ...change, fields: ['certificate'] }], now);
  return certificateId;
}

/** A certificate goes on showing when it was sent, after that mail is deleted. */
export async function detachSentMail(db: Db, since: Date): Promise<void> {
  const batch = sql`
    update certificate_mailings set mail_id = null, sent_at = old.sent_at
    from (select mails.id, mails.sent_at from mails join certificate_mailings on mail_id = mails.id
      where mails.sent_at < ${since} limit ${DELETED_AT_ONCE}) as old
    where mail_id = old.id returning 1`;
  while ((await batch.execute(db)).rows.length > 0);
}
