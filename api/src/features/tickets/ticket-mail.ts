import type { Config } from '../../config.ts';
import { brandMail, type MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { brandStaffWith, usersWith } from '../users/recipients.ts';
import type { User } from '../users/tables.ts';
import { supportAgents } from './agents.ts';
import type { SupportTicketRow } from './find-tickets.ts';
import { ANSWERED_WITH, aboutSupportTicket } from './tables.ts';

const READER_OF = {
  asked: 'STAFF',
  followedUp: 'STAFF',
  assigned: 'STAFF',
  copy: 'AUTHOR',
  answered: 'AUTHOR',
  closed: 'AUTHOR',
} as const;

export interface TicketNews {
  kind: keyof typeof READER_OF;
  quote?: string;
}

async function readersOf(tx: Tx, ticket: SupportTicketRow, isForStaff: boolean): Promise<User[]> {
  const { brandId, authorId, assigneeId } = ticket;
  if (!isForStaff) return usersWith(tx, 'profile').where('id', '=', authorId).execute();
  // An assignee who has since left must not swallow the mail.
  const assignee = (await supportAgents(tx, brandId)).find(({ id }) => id === assigneeId);
  if (assignee) return [assignee];
  return (await brandStaffWith(tx, brandId, ANSWERED_WITH)).filter(({ id }) => id !== authorId);
}

export async function mailTicketNews(
  tx: Tx,
  config: Config,
  ticket: SupportTicketRow,
  { kind, quote }: TicketNews,
  now: Date,
): Promise<void> {
  const { id, brandId, subject, authorName, email, partnerName } = ticket;
  const brand = await brandById(tx, brandId);
  const setting = await loadSettings(tx, brandId);
  const isForStaff = READER_OF[kind] === 'STAFF';
  const sender = [authorName ?? email, partnerName].filter(Boolean).join(', ');

  for (const { email: to, language: wanted } of await readersOf(tx, ticket, isForStaff)) {
    const { language, text } = await loadTexts(tx, brandId, 'mail-support', wanted, { id, subject, brand: brand.name });
    const content: MailContent = {
      language,
      subject: text('subject'),
      intro: text(kind),
      facts: isForStaff ? [[text('from'), sender]] : [],
      quote,
      action: { label: text('open'), url: portalUrl(config, `support-ticket/${id}?brand=${brand.slug}`) },
      closing: text('closing'),
    };
    await queueMail(tx, aboutSupportTicket(id), { ...brandMail(config, brand, setting, content), to }, now);
  }
}
