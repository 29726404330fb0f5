import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { shippedLanguage } from '../../core/languages.ts';
import { loadSettings } from '../../core/settings.ts';
import { translator } from '../../core/texts.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { installerMailbox } from '../certificates/certificate-mail.ts';
import { companyUsersWith } from '../users/recipients.ts';
import type { ClaimRow } from './find-claims.ts';
import type { Review } from './schemas.ts';
import { aboutClaim } from './tables.ts';

/** Tells the user who made the claim or, if that is none of the installer's, the company. */
export async function mailInstaller(tx: Tx, config: Config, claim: ClaimRow, news: Review, now: Date): Promise<void> {
  const { id, brandId, installerId } = claim;
  const author = (await companyUsersWith(tx, installerId, 'projects.read')).find((user) => user.id === claim.authorId);
  const mailbox = author ? { to: author.email, language: author.language } : await installerMailbox(tx, installerId);
  if (!mailbox) return;

  const brand = await tx.selectFrom('brands').selectAll().where('id', '=', brandId).executeTakeFirstOrThrow();
  const language = shippedLanguage(mailbox.language);
  const text = (key: string): string => translator('mail-claims', language)(key, { id, brand: brand.name });
  const mail = brandMail(config, brand, await loadSettings(tx, brandId), {
    language,
    subject: text('subject'),
    intro: text(news.status ?? 'message'),
    facts: [[text('project'), claim.projectName]],
    quote: news.text,
    action: { label: text('open'), url: portalUrl(config, `claim/${id}`) },
    closing: text('closing'),
  });
  await queueMail(tx, aboutClaim(id), { ...mail, to: mailbox.to }, now);
}
