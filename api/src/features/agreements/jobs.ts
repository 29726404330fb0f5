import { sql } from 'kysely';
import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { companyUsersWith, usersWith } from '../users/recipients.ts';
import { standings } from './standings.ts';
import { aboutVersion } from './tables.ts';

/** A partner without an administrator is asked once it has one. */
const unasked = (db: Db) =>
  standings(db)
    .selectAll()
    .where('status', '=', 'PENDING')
    .where(
      sql<boolean>`standing.partner_id in ${usersWith(db, 'agreements.confirm').clearSelect().select('partnerId')}`,
    )
    .where(sql<boolean>`not exists (
      select from agreement_requests where version_id = standing.version_id and partner_id = standing.partner_id)`)
    .execute();

async function ask(
  tx: Tx,
  config: Config,
  standing: Awaited<ReturnType<typeof unasked>>[number],
  now: Date,
): Promise<void> {
  const { agreementId, versionId, partnerId, brandId, title, version, confirmedVersion } = standing;
  const request = tx.insertInto('agreementRequests').values({ versionId, partnerId });
  if (
    !(await request
      .onConflict((conflict) => conflict.doNothing())
      .returning('partnerId')
      .executeTakeFirst())
  )
    return;

  const brand = await brandById(tx, brandId);
  const setting = await loadSettings(tx, brandId);
  for (const user of await companyUsersWith(tx, partnerId, 'agreements.confirm')) {
    const values = { title, brand: brand.name };
    const { language, text } = await loadTexts(tx, brandId, 'mail-agreements', user.language, values);
    const mail = brandMail(config, brand, setting, {
      language,
      subject: text('subject'),
      intro: text(confirmedVersion ? 'intro.changed' : 'intro.new'),
      facts: [
        [text('agreement'), title],
        [text('version'), `${version}`],
      ],
      action: { label: text('open'), url: portalUrl(config, `agreement/${agreementId}`) },
      closing: text('closing'),
    });
    await queueMail(tx, aboutVersion(versionId), { ...mail, to: user.email }, now);
  }
}

/** Asks each partner once for each version. The schedule finds those who have since joined a tier or channel. */
const requestConfirmations: Job<object> = {
  name: 'request-agreement-confirmations',
  schedule: '23 * * * *',
  async run({ db, config, clock }) {
    for (const standing of await unasked(db)) await inTransaction(db, (tx) => ask(tx, config, standing, clock()));
  },
};

export const queueConfirmationRequests = (tx: Tx): Promise<void> => enqueue(tx, requestConfirmations, {}, 'all');

export const agreementJobs: Job[] = [requestConfirmations];
