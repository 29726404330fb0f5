import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { type Fault, Problem } from '../../platform/problem.ts';
import type { CampaignOffer } from '../campaigns/schemas.ts';
import { eanKey } from '../catalog/ean.ts';
import type { ItemInput } from './form.ts';
import type { Item, SaleRow } from './tables.ts';

type Product = CampaignOffer['products'][number];

export function refuse(pointer: string, code: string, detail: string): never {
  throw new Problem(422, code, `${detail}.`, [{ pointer, code, detail }]);
}

function productFor({ products }: CampaignOffer, { productID, articleNumber, ean }: ItemInput): Product | undefined {
  if (productID) return products.find(({ id }) => id === productID);
  if (articleNumber) return products.find((own) => own.articleNumber?.toUpperCase() === articleNumber.toUpperCase());
  return products.find((own) => own.ean && ean && eanKey(own.ean) === eanKey(ean));
}

/** Those of the codes that are free or the sale's own, in capitals. */
export async function availableCoupons(db: Db, sale: SaleRow, codes: string[]): Promise<Set<string>> {
  if (codes.length === 0) return new Set();
  const { rows } = await sql<{ code: string }>`
    select wanted as code from coupons join unnest(${codes}::text[]) as wanted on upper(code) = upper(wanted)
    where campaign_id = ${sale.campaignId} and (sale_id is null or sale_id = ${sale.id})`.execute(db);
  return new Set(rows.map(({ code }) => code.toUpperCase()));
}

export const couponsOf = (items: { coupon?: string | null }[]): string[] => items.flatMap(({ coupon }) => coupon || []);

/** Checks a sale's products against its campaign, and prices them. Numbers may still be missing. */
export async function readItems(db: Db, sale: SaleRow, campaign: CampaignOffer, inputs: ItemInput[]): Promise<Item[]> {
  const coupons = await availableCoupons(db, sale, couponsOf(inputs));
  const isByThePiece = campaign.productNumbers.some((asked) => asked !== 'EAN');
  const faults: Fault[] = [];
  const seen = new Set<string>();

  const items = inputs.flatMap((input, index): Item[] => {
    const report = (field: string, code: string, detail: string): unknown =>
      faults.push({ pointer: `/products/${index}/${field}`, code, detail });
    const { quantity, serialnumber, imei, ean, coupon } = input;
    const product = productFor(campaign, input);
    if (!product) {
      report('productID', 'product_not_in_campaign', 'This product does not take part in the campaign');
      return [];
    }
    if (product.kit && (inputs.length > 1 || quantity > 1))
      report('productID', 'kit_not_alone', 'A kit is registered once and alone');
    if (isByThePiece && quantity > 1) report('quantity', 'one_per_line', 'Each piece needs a line with its own number');
    if (ean && product.ean && eanKey(ean) !== eanKey(product.ean))
      report('ean', 'ean_mismatch', 'This is the EAN of another product');
    if (coupon && !(campaign.productNumbers.includes('COUPON') && coupons.has(coupon.toUpperCase()))) {
      report('coupon', 'coupon_unavailable', 'This coupon is unknown or used');
    }
    for (const [field, number] of Object.entries({ serialnumber, imei, coupon })) {
      if (!number) continue;
      const key = `${field}:${number.toUpperCase()}`;
      if (seen.has(key)) report(field, 'number_repeated', 'This number is in the list twice');
      seen.add(key);
    }
    const numbers = { serial: serialnumber || null, imei: imei || null, ean: ean || null, coupon: coupon || null };
    return [{ productId: product.id, quantity, ...numbers, amountMinor: product.amountMinor, gift: product.gift }];
  });
  if (faults.length > 0) throw new Problem(422, 'invalid_products', 'Some products cannot be registered.', faults);
  return items;
}

export const asInput = ({ productId, serial, quantity, imei, ean, coupon }: Item): ItemInput => ({
  productID: productId,
  serialnumber: serial,
  ...{ quantity, imei, ean, coupon },
});
