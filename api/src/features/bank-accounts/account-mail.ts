import type { Config } from '../../config.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import type { Tx } from '../../platform/database/db.ts';
import { mailUser, portalUrl } from '../accounts/account-mail.ts';
import { companyUsersWith } from '../users/recipients.ts';
import type { AccountRow } from './find-accounts.ts';
import { maskIban } from './iban.ts';

/** Tells the company's administrators and accountants, so that no change goes unseen. */
export async function tellCompany(
  tx: Tx,
  config: Config,
  account: AccountRow,
  news: { kind: 'saved' | 'verified' | 'unverified'; reason?: string },
  now: Date,
): Promise<void> {
  const brand = await brandById(tx, account.brandId);
  for (const user of await companyUsersWith(tx, account.partnerId, 'bankAccounts.write')) {
    const values = { brand: brand.name, company: account.partnerName };
    const { language, text } = await loadTexts(tx, brand.id, 'mail-bank-accounts', user.language, values);
    await mailUser(
      tx,
      config,
      brand,
      user,
      {
        language,
        subject: text(`${news.kind}.subject`),
        intro: text(`${news.kind}.intro`),
        facts: [
          [text('owner'), account.owner],
          ['IBAN', maskIban(account.iban)],
        ],
        quote: news.reason,
        action: { label: text('open'), url: portalUrl(config, `bank-account?brand=${brand.slug}`) },
        closing: text('warning'),
      },
      now,
    );
  }
}
