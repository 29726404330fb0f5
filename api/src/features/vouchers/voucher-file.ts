import { brandSettings } from '../../core/brand-settings.ts';
import { loadPrintedTexts } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { MailFile } from '../../platform/mail/outbox.ts';
import type { Platform } from '../../platform/platform.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { drawVoucher } from './draw-voucher.ts';
import type { Voucher } from './schemas.ts';
import { wordingOf } from './wording.ts';

export async function voucherFile({ db, config }: Platform, voucher: Voucher, language?: string): Promise<MailFile> {
  const brand = await getBrand(db, voucher.brand);
  const setting = await loadSettings(db, brand.id);
  const stored = await db
    .selectFrom('vouchers')
    .select('language')
    .where('id', '=', voucher.id)
    .executeTakeFirstOrThrow();
  const texts = await loadPrintedTexts(db, brand.id, 'vouchers', language ?? stored.language);
  const content = await drawVoucher({
    ...wordingOf(voucher, brand.name, texts),
    createdAt: new Date(voucher.createdAt),
    primaryColor: setting(brandSettings.primaryColor),
    secondaryColor: setting(brandSettings.secondaryColor),
    checkUrl: portalUrl(config, `voucher-check?code=${voucher.code}`),
  });
  return { filename: `${brand.slug}-voucher-${voucher.id}.pdf`, contentType: 'application/pdf', content };
}
