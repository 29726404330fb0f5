import type { Db } from '../../platform/database/db.ts';
import { type Attachment, attachmentsOf } from '../attachments/attachments.ts';
import { type OwnOffer, offerOf } from '../campaigns/find-campaigns.ts';
import type { ConsumerRow } from '../consumers/tables.ts';
import { aboutSale, type Item, type SaleRow } from './tables.ts';

/** A sale with all that its rules look at. */
export interface SaleFacts {
  sale: SaleRow;
  campaign: OwnOffer;
  items: Item[];
  consumer?: ConsumerRow;
  bankAccount?: { holder: string; iban: string; bic: string | null };
  files: Attachment[];
}

export const itemsOf = (db: Db, saleId: number): Promise<Item[]> =>
  db
    .selectFrom('saleItems')
    .select(['productId', 'quantity', 'serial', 'imei', 'ean', 'coupon', 'amountMinor', 'gift'])
    .where('saleId', '=', saleId)
    .orderBy('id')
    .execute();

export async function factsOf(db: Db, sale: SaleRow, now: Date): Promise<SaleFacts> {
  return {
    sale,
    campaign: await offerOf(db, sale.campaignId, now),
    items: await itemsOf(db, sale.id),
    consumer: await db.selectFrom('consumers').selectAll().where('id', '=', sale.consumerId).executeTakeFirst(),
    bankAccount: await db.selectFrom('saleBankAccounts').selectAll().where('saleId', '=', sale.id).executeTakeFirst(),
    files: await attachmentsOf(db, aboutSale(sale.id)),
  };
}
