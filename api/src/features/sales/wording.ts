import { brandSettings } from '../../core/brand-settings.ts';
import type { Texts } from '../../core/brand-texts.ts';
import { spokenIn } from '../../core/languages.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import type { ConsumerRow } from '../consumers/tables.ts';
import { formatMoney } from '../ledger/amounts.ts';
import type { NamedSale } from './describe-sales.ts';
import { stageOf } from './statuses.ts';

/** Their own, else their country's. A partner's customer needs no address, and then gets the brand's. */
export async function languageOfConsumer(
  db: Db,
  brandId: number,
  { language, person }: Pick<ConsumerRow, 'language' | 'person'>,
): Promise<string> {
  if (language) return language;
  return person.address ? spokenIn(person.address.country) : (await loadSettings(db, brandId))(brandSettings.language);
}

export const dayIn = (language: string, day: string | Date): string =>
  new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day));

/** A sale's reward as labels and values, for mail and the document. */
export function rewardFacts(
  sale: NamedSale,
  couponCode: string | null,
  { language, text }: Texts,
): [string, string | null | undefined][] {
  const gifts = sale.products.map(({ quantity, gift }) => `${quantity} × ${gift}`).join(', ');
  const isCompleted = stageOf(sale.status) === 'COMPLETED';
  const reward = text(`reward.${sale.reward}`, {
    amount: formatMoney({ amountMinor: sale.rewardMinor, currency: sale.currency }, language),
    gifts,
  });
  return [
    [text('reward'), reward],
    [text('couponCode'), couponCode],
    [text('warrantyUntil'), isCompleted && sale.warrantyUntil ? dayIn(language, sale.warrantyUntil) : null],
    [
      text('shipment'),
      sale.shipment && [sale.shipment.carrier, sale.shipment.trackingNumber].filter(Boolean).join(' '),
    ],
  ];
}
