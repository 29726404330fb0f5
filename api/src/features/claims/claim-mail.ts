import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { type InstallerMail, queueInstallerMail } from '../certificates/installer-mail.ts';
import { brandStaffWith } from '../users/recipients.ts';
import type { ClaimRow } from './find-claims.ts';
import type { Review } from './schemas.ts';
import { aboutClaim } from './tables.ts';

export async function mailInstaller(tx: Tx, config: Config, claim: ClaimRow, news: Review, now: Date): Promise<void> {
  const { id, brandId, installerId, authorId } = claim;
  const mail: InstallerMail = {
    ...{ brandId, installerId, authorId, about: aboutClaim(id), bundle: 'mail-claims', values: { id } },
    write: (text) => ({
      subject: text('subject'),
      intro: text(news.status ?? 'message'),
      facts: [[text('project'), claim.projectName]],
      quote: news.text,
      action: { label: text('open'), url: portalUrl(config, `claim/${id}`) },
    }),
  };
  await queueInstallerMail(tx, config, mail, now);
}

/** Tells the brand's reviewers of a new claim, or of what its installer has written. */
export async function mailReviewers(
  tx: Tx,
  config: Config,
  { id, brandId, installerName, projectName }: ClaimRow,
  { news, quote }: { news: 'submitted' | 'written'; quote?: string },
  now: Date,
): Promise<void> {
  const brand = await brandById(tx, brandId);
  const setting = await loadSettings(tx, brandId);
  const url = portalUrl(config, `claim/${id}?brand=${brand.slug}`);
  for (const user of await brandStaffWith(tx, brandId, 'reviews.write')) {
    const { language, text } = await loadTexts(tx, brandId, 'mail-claims', user.language, {
      id,
      installer: installerName,
    });
    const message = brandMail(config, brand, setting, {
      ...{ language, quote, subject: text('staff.subject'), intro: text(`staff.${news}`), closing: text('closing') },
      facts: [[text('project'), projectName]],
      action: { label: text('open'), url },
    });
    await queueMail(tx, aboutClaim(id), { ...message, to: user.email }, now);
  }
}
