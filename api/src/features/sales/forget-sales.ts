import { sql } from 'kysely';
import type { NameTest } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetPapers } from '../attachments/forget-papers.ts';
import { type Author, touchSale } from './settle-sales.ts';
import { aboutSale, type SaleRow } from './tables.ts';

/** Blanks what locked sales say about their consumer. Products, numbers, amounts and statuses stay. */
export async function forgetSales(
  tx: Tx,
  author: Author,
  locked: SaleRow[],
  holdsName: NameTest,
  now: Date,
): Promise<void> {
  const ids = locked.map(({ id }) => id);
  const namedIds = locked.flatMap(({ id, externalId }) => (holdsName(externalId) ? id : []));
  const sales = tx.updateTable('sales').where('id', '=', anyOf(ids));
  await sales.set({ externalId: null }).where('id', '=', anyOf(namedIds)).execute();
  await sales.set({ statusReason: null, answers: '{}', distanceKm: null, newsletter: false }).execute();
  await sales
    .set({ shippingAddress: null, shipment: sql`shipment || '{"trackingNumber": null, "trackingUrl": null}'` })
    .where('beneficiary', '=', 'CONSUMER')
    .execute();
  await tx.deleteFrom('saleBankAccounts').where('saleId', '=', anyOf(ids)).execute();
  await tx.updateTable('saleMoves').set({ reason: null }).where('saleId', '=', anyOf(ids)).execute();
  for (const id of ids) {
    await forgetPapers(tx, aboutSale(id));
    await touchSale(tx, author, id, ['consumer'], now);
  }
}
