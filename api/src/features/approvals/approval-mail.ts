import type { Config } from '../../config.ts';
import { brandMail, type MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import type { Brand } from '../../core/brands.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings, type SettingReader } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';

/** One of the mails in the bundle `mail-approvals`. */
export interface Letter {
  kind: string;
  to: string;
  /** The record whose erasure deletes the mail. */
  about: string;
  language: string;
  /** The company or store that it concerns. */
  name?: string;
  url?: string;
  quote?: string;
  /** By the key of their label. */
  facts?: Record<string, string | null>;
}

export interface Sender {
  brand: Brand;
  setting: SettingReader;
  send(letter: Letter): Promise<void>;
}

/** Queues mail in a brand's name, with the caller's transaction. */
export async function senderFor(tx: Tx, config: Config, brandId: number, now: Date): Promise<Sender> {
  const brand = await brandById(tx, brandId);
  const setting = await loadSettings(tx, brandId);

  async function send({ kind, to, about, language: wanted, name = '', url, quote, facts = {} }: Letter): Promise<void> {
    const { language, text: translate } = await loadTexts(tx, brandId, 'mail-approvals', wanted);
    const text = (part: string): string => translate(`${kind}.${part}`, { brand: brand.name, name });
    const content: MailContent = {
      language,
      subject: text('subject'),
      intro: text('intro'),
      facts: Object.entries(facts).map(([label, value]) => [translate(`fact.${label}`), value]),
      quote,
      action: url ? { label: text('action'), url } : undefined,
      closing: text('closing'),
    };
    return queueMail(tx, about, { ...brandMail(config, brand, setting, content), to }, now);
  }
  return { brand, setting, send };
}
