import { listBrands } from '../../core/brands.ts';
import { forgetChangesBefore } from '../../core/change-log.ts';
import { keptSince, retentionSettings } from '../../core/retention.ts';
import type { Setting } from '../../core/settings.ts';
import { discardSpentMailJobs } from '../../platform/jobs/failed-jobs.ts';
import type { Job } from '../../platform/jobs/job.ts';
import { forgetMailBefore } from '../../platform/mail/forget-old-mail.ts';
import type { Platform } from '../../platform/platform.ts';
import { detachSentMail } from '../certificates/mailings.ts';
import { forgetLeadsBefore } from '../leads/forget-leads.ts';
import { forgetCountsBefore } from '../statistics/write-counts.ts';

async function inEachBrand(
  platform: Platform,
  period: Setting<number | null>,
  forget: (brandId: number, since: Date) => Promise<void>,
): Promise<void> {
  for (const { id } of await listBrands(platform.db)) {
    const since = await keptSince(platform, period, id);
    if (since) await forget(id, since);
  }
}

export const retentionJobs: Job<void>[] = [
  {
    name: 'forget-old-leads',
    schedule: '7 2 * * *',
    run: (platform) =>
      inEachBrand(platform, retentionSettings.leads, (brandId, since) =>
        forgetLeadsBefore(platform.db, brandId, since, platform.clock()),
      ),
  },
  {
    name: 'forget-old-counts',
    schedule: '13 2 * * *',
    run: (platform) =>
      inEachBrand(platform, retentionSettings.counts, (brandId, since) =>
        forgetCountsBefore(platform.db, brandId, since),
      ),
  },
  {
    name: 'forget-old-changes',
    schedule: '19 2 * * *',
    async run(platform) {
      const since = await keptSince(platform, retentionSettings.changeLog);
      if (since) await forgetChangesBefore(platform.db, since);
    },
  },
  {
    name: 'forget-old-mail',
    schedule: '27 2 * * *',
    async run(platform) {
      await discardSpentMailJobs(platform.db);
      const since = await keptSince(platform, retentionSettings.mail);
      if (!since) return;
      await detachSentMail(platform.db, since);
      await forgetMailBefore(platform.db, since);
    },
  },
];
