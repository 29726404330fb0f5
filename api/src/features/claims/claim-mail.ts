import type { Config } from '../../config.ts';
import type { Tx } from '../../platform/database/db.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { type InstallerMail, queueInstallerMail } from '../certificates/installer-mail.ts';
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
