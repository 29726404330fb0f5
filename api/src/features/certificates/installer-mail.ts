import type { Config } from '../../config.ts';
import { brandMail, type MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { companyUsersWith } from '../users/recipients.ts';
import { installerMailbox } from './certificate-mail.ts';

export interface InstallerMail {
  brandId: number;
  installerId: number;
  /** Who started the matter. */
  authorId?: number | null;
  /** The record that it is about. */
  about: string;
  /** Has the key `closing`. Its texts may name `{brand}` and the values. */
  bundle: string;
  values: Record<string, string | number>;
  write(text: (key: string) => string): Omit<MailContent, 'language' | 'closing'>;
}

/** Tells the author or, if that is none of the installer's users, the company. */
export async function queueInstallerMail(tx: Tx, config: Config, mail: InstallerMail, now: Date): Promise<void> {
  const { brandId, installerId, authorId, about, bundle, values, write } = mail;
  const author = (await companyUsersWith(tx, installerId, 'projects.read')).find(({ id }) => id === authorId);
  const mailbox = author ? { to: author.email, language: author.language } : await installerMailbox(tx, installerId);
  if (!mailbox) return;

  const brand = await brandById(tx, brandId);
  const { language, text } = await loadTexts(tx, brandId, bundle, mailbox.language, { ...values, brand: brand.name });
  const content = { ...write(text), language, closing: text('closing') };
  const message = brandMail(config, brand, await loadSettings(tx, brandId), content);
  await queueMail(tx, about, { ...message, to: mailbox.to }, now);
}
