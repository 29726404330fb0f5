import { createTransport } from 'nodemailer';
import { canDeliverMail } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import type { Brand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import type { Message } from '../../platform/mail/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { getUser } from '../users/get-user.ts';
import type { TestMail } from './schemas.ts';

const PATIENCE_MS = 10_000;

async function handOver(url: string, message: Message): Promise<Pick<TestMail, 'outcome' | 'answer'>> {
  const timeouts = { connectionTimeout: PATIENCE_MS, greetingTimeout: PATIENCE_MS, socketTimeout: PATIENCE_MS };
  try {
    const { response } = await createTransport({ url, ...timeouts }).sendMail(message);
    return { outcome: 'ACCEPTED', answer: response ?? null };
  } catch (caught) {
    const { response, message: reason } = caught as Error & { response?: string };
    return response ? { outcome: 'REFUSED', answer: response } : { outcome: 'UNREACHABLE', answer: reason };
  }
}

/** It bypasses the outbox, since somebody is waiting for the mail server's answer. */
export async function sendTestMail(
  { config, db, clock }: Platform,
  actor: Actor,
  brand: Brand,
  recipient?: string,
): Promise<TestMail> {
  if (!canDeliverMail(config)) throw new Problem(422, 'not_configured', 'No mail server is set: see SMTP_URL.');
  const { email, language: wanted } = await getUser(db, actor.userId);
  const { language, text: translate } = await loadTexts(db, brand.id, 'mail-brands', wanted);
  const text = (key: string): string => translate(`test.${key}`, { brand: brand.name });
  const content = { language, subject: text('subject'), intro: text('intro'), facts: [], closing: text('closing') };
  const to = recipient ?? email;
  const message = { ...brandMail(config, brand, await loadSettings(db, brand.id), content), to };
  const addresses = { from: message.from.address, to };

  if (config.SMTP_URL) return { ...addresses, ...(await handOver(config.SMTP_URL, message)) };
  await inTransaction(db, (tx) => queueMail(tx, `user:${actor.userId}`, message, clock()));
  return { ...addresses, outcome: 'DEMO_MAILBOX', answer: null };
}
