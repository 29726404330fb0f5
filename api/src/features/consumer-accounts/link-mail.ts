import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';

interface LinkMail {
  kind: 'signUp' | 'hasAccount' | 'newsletter';
  brandId: number;
  email: string;
  language: string;
  about: string;
  /** Under /portal/. */
  page: string;
}

/** For an address that is not proven yet, so the mail holds nothing that a stranger has typed. */
export async function mailConsumerLink(tx: Tx, config: Config, mail: LinkMail, now: Date): Promise<void> {
  const { kind, brandId, email, about, page } = mail;
  const brand = await brandById(tx, brandId);
  const { language, text: textOf } = await loadTexts(tx, brandId, 'mail-consumers', mail.language, {
    brand: brand.name,
  });
  const text = (part: string): string => textOf(`${kind}.${part}`);
  const message = brandMail(config, brand, await loadSettings(tx, brandId), {
    language,
    subject: text('subject'),
    intro: text('intro'),
    facts: [],
    action: { label: text('action'), url: portalUrl(config, `${page}?brand=${brand.slug}`) },
    closing: text('closing'),
  });
  await queueMail(tx, about, { ...message, to: email }, now);
}
