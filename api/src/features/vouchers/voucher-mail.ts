import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { enclosingJob, queueMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { companyUsersWith } from '../users/recipients.ts';
import { readVoucher, withIds } from './find-vouchers.ts';
import type { Voucher } from './schemas.ts';
import { voucherFile } from './voucher-file.ts';
import { wordingOf } from './wording.ts';

export const sendVoucher = enclosingJob('send-voucher', async (platform, id) => {
  const voucher = await readVoucher(platform.db, withIds([id]), id, platform.clock());
  return voucher.status === 'AVAILABLE' ? voucherFile(platform, voucher) : undefined;
});

/** To all who may spend the company's coins, so that none are spent unnoticed. */
export async function mailVoucher(tx: Tx, config: Config, voucher: Voucher, now: Date): Promise<void> {
  const brand = await getBrand(tx, voucher.brand);
  const setting = await loadSettings(tx, brand.id);
  const enclosure = { job: sendVoucher.name, id: voucher.id };
  for (const user of await companyUsersWith(tx, voucher.partner.id, 'coins.redeem')) {
    const texts = await loadTexts(tx, brand.id, 'vouchers', user.language);
    const { language, text, values } = wordingOf(voucher, brand.name, texts);
    const mail = brandMail(config, brand, setting, {
      language,
      subject: text('mail.subject'),
      intro: text('mail.intro'),
      facts: [
        [text('code'), values.code],
        [text('validUntil'), values.validUntil],
      ],
      action: { label: text('mail.action'), url: portalUrl(config, `vouchers?brand=${brand.slug}`) },
      closing: text('forHolder'),
    });
    await queueMail(tx, `user:${user.id}`, { ...mail, to: user.email, enclosure }, now);
  }
}
