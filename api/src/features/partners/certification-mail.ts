import type { Config } from '../../config.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { mailUser, portalUrl } from '../accounts/account-mail.ts';
import { brandStaffWith, companyUsersWith } from '../users/recipients.ts';

export interface CertificationNews {
  /** A `requested` mail goes to the brand's staff, all others to the company's administrators. */
  kind: 'reminder' | 'expired' | 'requested' | 'confirmed' | 'declined';
  partnerId: number;
  brandId: number;
  certifiedUntil: CalendarDate | null;
  reason?: string;
}

export async function mailCertificationNews(tx: Tx, config: Config, news: CertificationNews, now: Date): Promise<void> {
  const { kind, partnerId, brandId, certifiedUntil, reason } = news;
  const brand = await brandById(tx, brandId);
  const { name } = await tx.selectFrom('partners').select('name').where('id', '=', partnerId).executeTakeFirstOrThrow();
  const [recipients, page] =
    kind === 'requested'
      ? [await brandStaffWith(tx, brandId, 'partners.manage'), `partner/${partnerId}`]
      : [await companyUsersWith(tx, partnerId, 'partners.write'), 'company'];

  for (const user of recipients) {
    const { language, text: translate } = await loadTexts(tx, brandId, 'mail-partners', user.language);
    const dates = new Intl.DateTimeFormat([language, 'en'], { dateStyle: 'long', timeZone: 'UTC' });
    const values = {
      brand: brand.name,
      company: name,
      date: certifiedUntil ? dates.format(new Date(certifiedUntil)) : '',
    };
    const text = (key: string): string => translate(key, values);
    const content = {
      language,
      subject: text(`${kind}.subject`),
      intro: text(`${kind}.intro`),
      facts: [],
      quote: reason,
      action: { label: text('action'), url: portalUrl(config, `${page}?brand=${brand.slug}`) },
      closing: text(`${kind}.closing`),
    };
    await mailUser(tx, config, brand, user, content, now);
  }
}
