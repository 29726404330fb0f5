import type { Texts } from '../../core/brand-texts.ts';
import { formatMoney } from '../ledger/amounts.ts';
import type { Voucher } from './schemas.ts';

/** A voucher's facts as its PDF and its mail say them. */
export function wordingOf(voucher: Voucher, brandName: string, { language, text }: Texts) {
  const days = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, { dateStyle: 'long', timeZone: 'UTC' });
  const values = {
    brand: brandName,
    programme: voucher.programme.name,
    partner: voucher.partner.name,
    number: voucher.id,
    code: voucher.code ?? '',
    value: formatMoney(voucher.value, language),
    validUntil: days.format(new Date(voucher.validUntil)),
  };
  return { language, values, text: (key: string): string => text(key, values) };
}

export type Wording = ReturnType<typeof wordingOf>;
