import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { logChanges } from '../../core/change-log.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { enclosingJob, queueMail } from '../../platform/mail/outbox.ts';
import { allAccounts } from './find-accounts.ts';
import { maskIban } from './iban.ts';
import { drawLetter } from './letter.ts';
import { lockForLetter } from './move-account.ts';
import { aboutAccount } from './tables.ts';

export const sendLetter = enclosingJob('mail-identification-letter', async ({ db }, id) => {
  const account = await allAccounts(db)
    .where('bankAccounts.id', '=', id)
    .where('status', '!=', 'REPLACED')
    .executeTakeFirst();
  return account && drawLetter(db, account, account.letterLanguage ?? 'en');
});

export async function mailLetter(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  recipient: { email: string; language: string },
  now: Date,
): Promise<void> {
  const account = await lockForLetter(tx, actor, id);
  const { partnerId, brandId } = account;
  const brand = await brandById(tx, account.brandId);
  const values = { brand: brand.name, company: account.partnerName };
  const { language, text } = await loadTexts(tx, brandId, 'mail-bank-accounts', recipient.language, values);
  const mail = brandMail(config, brand, await loadSettings(tx, brandId), {
    language,
    subject: text('letter.title'),
    intro: text('letter.intro'),
    facts: [
      [text('owner'), account.owner],
      ['IBAN', maskIban(account.iban)],
    ],
    closing: text('letter.return'),
  });
  await tx.updateTable('bankAccounts').set({ letterLanguage: language }).where('id', '=', id).execute();
  await queueMail(tx, aboutAccount(id), { ...mail, to: recipient.email, enclosure: { job: sendLetter.name, id } }, now);
  await logChanges(tx, actor, [{ entity: 'BANK_ACCOUNT', entityId: id, action: 'SENT', partnerId, brandId }], now);
}
