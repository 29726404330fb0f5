import { type Config, publicUrl } from '../../config.ts';
import { brandMail, type MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { type Brand, getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { DAY_MS, HOUR_MS, later } from '../../platform/clock.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import type { User } from '../users/tables.ts';
import { saveSecret } from './one-time-secrets.ts';
import { digest, randomToken } from './tokens.ts';

export const LINKS = {
  invitation: { purpose: 'FIRST_ACCESS', page: 'recover-password', validMs: 7 * DAY_MS },
  recovery: { purpose: 'RECOVERY', page: 'recover-password', validMs: HOUR_MS },
  unblock: { purpose: 'UNBLOCK', page: 'confirm', validMs: HOUR_MS },
  emailChange: { purpose: 'EMAIL_CHANGE', page: 'confirm', validMs: DAY_MS },
} as const;
export type LinkKind = keyof typeof LINKS;

export const portalUrl = (config: Config, path = ''): string => `${publicUrl(config)}/portal/${path}`;

/** A single-use link. An `invitation` lets a new user set a password. */
export async function issueLink(
  tx: Tx,
  config: Config,
  userId: number,
  kind: LinkKind,
  now: Date,
  subject: string | null = null,
): Promise<string> {
  const { purpose, page, validMs } = LINKS[kind];
  const token = randomToken();
  await saveSecret(tx, {
    userId,
    purpose,
    hash: digest(token),
    subject,
    createdAt: now,
    expiresAt: later(now, validMs),
  });
  return portalUrl(config, `${page}/${token}`);
}

/** The brand that a user knows us by. */
export async function brandOfUser(db: Db, user: User): Promise<Brand> {
  const ofStaff = db.selectFrom('userBrands').select('brandId').where('userId', '=', user.id);
  const ofCompany = db
    .selectFrom('partnerBrands')
    .select('brandId')
    .where('partnerId', '=', user.partnerId ?? 0);
  const brands = db.selectFrom('brands').selectAll().orderBy('isDefault', 'desc').orderBy('id');
  return (await brands.where('id', 'in', ofStaff.union(ofCompany)).executeTakeFirst()) ?? getBrand(db);
}

/** Queues a mail to a user, in a brand's name. It is deleted with the user. */
export async function mailUser(
  tx: Tx,
  config: Config,
  brand: Brand,
  user: User,
  content: MailContent,
  now: Date,
): Promise<void> {
  const mail = brandMail(config, brand, await loadSettings(tx, brand.id), content);
  await queueMail(tx, `user:${user.id}`, { ...mail, to: user.email }, now);
}

/** One of the mails in the bundle `mail-accounts`. */
export async function mailNotice(
  tx: Tx,
  config: Config,
  user: User,
  { kind, url, code }: { kind: string; url?: string; code?: string },
  now: Date,
): Promise<void> {
  const brand = await brandOfUser(tx, user);
  const texts = await loadTexts(tx, brand.id, 'mail-accounts', user.language, { brand: brand.name });
  const text = (part: string): string => texts.text(`${kind}.${part}`);
  const content = {
    language: texts.language,
    subject: text('subject'),
    intro: text('intro'),
    facts: [],
    quote: code,
    action: url ? { label: text('action'), url } : undefined,
    closing: text('closing'),
  };
  await mailUser(tx, config, brand, user, content, now);
}

/** The link goes to `user.email`, and proves that address. */
export async function mailLink(tx: Tx, config: Config, user: User, kind: LinkKind, now: Date): Promise<void> {
  await mailNotice(tx, config, user, { kind, url: await issueLink(tx, config, user.id, kind, now, user.email) }, now);
}

export async function codeSms(db: Db, user: User, code: string): Promise<string> {
  const brand = await brandOfUser(db, user);
  const { text } = await loadTexts(db, brand.id, 'mail-accounts', user.language);
  return text('code.sms', { brand: brand.name, code });
}
