import type { Config } from '../../../config.ts';
import type { MailContent } from '../../../core/brand-mail.ts';
import { loadTexts, type Texts } from '../../../core/brand-texts.ts';
import { getBrand } from '../../../core/brands.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { mailUser, portalUrl } from '../../accounts/account-mail.ts';
import { formatMoney } from '../../ledger/amounts.ts';
import { brandStaffWith, companyUsersWith } from '../../users/recipients.ts';
import type { User } from '../../users/tables.ts';
import type { RequestSummary } from './schemas.ts';

/** The one who asked or, if that was a program or somebody who has left, all who may ask. */
async function askers(tx: Tx, { partner, author }: RequestSummary): Promise<User[]> {
  const users = await companyUsersWith(tx, partner.id, 'budgets.request');
  const asker = users.find(({ id }) => id === author.id);
  return asker ? [asker] : users;
}

function contentOf(request: RequestSummary, { language, text: translate }: Texts, url: string): MailContent {
  const { title, status, partner } = request;
  const text = (key: string): string => translate(key, { title, partner: partner.name });
  const note =
    status === 'REQUESTED' ? request.description : request.closedAt ? request.closingNote : request.approvalNote;
  return {
    language,
    subject: text(`${status}.subject`),
    intro: text(`${status}.intro`),
    facts: (['requested', 'approved', 'paid'] as const).map((name) => {
      const amount = request[name];
      return [text(name), amount && formatMoney(amount, language)];
    }),
    quote: note ?? undefined,
    action: { label: text('action'), url },
    closing: text(`${status}.closing`),
  };
}

/** Tells staff of a new request, and the partner of each decision. */
export async function mailRequest(tx: Tx, config: Config, request: RequestSummary, now: Date): Promise<void> {
  if (request.status === 'WITHDRAWN') return;
  const brand = await getBrand(tx, request.brand);
  const url = portalUrl(config, `marketing-budget/${request.id}?brand=${brand.slug}`);
  const users = request.status === 'REQUESTED' ? brandStaffWith(tx, brand.id, 'budgets.manage') : askers(tx, request);
  for (const user of await users) {
    const texts = await loadTexts(tx, brand.id, 'budgets', user.language);
    await mailUser(tx, config, brand, user, contentOf(request, texts, url), now);
  }
}
