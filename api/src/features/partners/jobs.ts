import { listBrands } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { utcDate } from '../../platform/clock.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { usersWith } from '../users/recipients.ts';
import { dueReminder, EXPIRY_NOTICE, expiringThrough, oldestNoticedEnd } from './certification.ts';
import { mailCertificationNews } from './certification-mail.ts';
import { partnerSettings } from './settings.ts';

async function remindPartnersOf({ config, db, clock }: Platform, brandId: number): Promise<void> {
  const today = utcDate(clock());
  const reminderDays = (await loadSettings(db, brandId))(partnerSettings.reminderDays);
  const ending = await db
    .selectFrom('partnerBrands')
    .innerJoin('partners', 'partners.id', 'partnerId')
    .select(['partnerId', 'brandId', 'certifiedUntil'])
    .where('brandId', '=', brandId)
    .where('active', '=', true)
    .where('approval', '=', 'APPROVED')
    .where('recertificationRequestedAt', 'is', null)
    .where('certifiedUntil', '>=', oldestNoticedEnd(today))
    .where('certifiedUntil', '<=', expiringThrough(today, reminderDays))
    .where('partnerId', 'in', usersWith(db, 'partners.write').clearSelect().select('partnerId'))
    .$narrowType<{ certifiedUntil: string }>()
    .execute();

  for (const certification of ending) {
    const days = dueReminder(certification.certifiedUntil, today, reminderDays);
    if (days === undefined) continue;
    await inTransaction(db, async (tx) => {
      const isNew = await tx
        .insertInto('certificationReminders')
        .values({ ...certification, days })
        .onConflict((conflict) => conflict.doNothing())
        .returning('days')
        .executeTakeFirst();
      const kind = days === EXPIRY_NOTICE ? 'expired' : 'reminder';
      if (isNew) await mailCertificationNews(tx, config, { ...certification, kind }, clock());
    });
  }
}

export const remindOfCertifications: Job<void> = {
  name: 'remind-of-certifications',
  schedule: '17 6 * * *',
  async run(platform) {
    for (const { id } of await listBrands(platform.db)) await remindPartnersOf(platform, id);
  },
};

export const partnerJobs: Job[] = [remindOfCertifications];
