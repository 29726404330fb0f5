import type { Offer, Sale } from '../sale.ts';

export type Product = Offer['products'][number];

export const NUMBER_FIELDS = { SERIAL: 'serialnumber', IMEI: 'imei', EAN: 'ean', COUPON: 'coupon' } as const;

export type Line = { productID: number; quantity: number } & Record<
  (typeof NUMBER_FIELDS)[keyof typeof NUMBER_FIELDS],
  string
>;

export const lineOf = (item: Pick<Line, 'productID'> & Partial<Sale['products'][number]>): Line => ({
  productID: item.productID,
  quantity: item.quantity ?? 1,
  serialnumber: item.serialnumber ?? '',
  imei: item.imei ?? '',
  ean: item.ean ?? '',
  coupon: item.coupon ?? '',
});

/** A piece with a serial, IMEI or coupon has a line of its own. */
export const isByThePiece = ({ productNumbers }: Offer): boolean => productNumbers.some((asked) => asked !== 'EAN');

export function withProduct(offer: Offer, lines: Line[], product: Product, ean?: string): Line[] {
  const same = !isByThePiece(offer) && lines.find(({ productID }) => productID === product.id);
  if (same) return lines.map((line) => (line === same ? { ...line, quantity: line.quantity + 1 } : line));
  return [...lines, lineOf({ productID: product.id, ean })];
}

/** A kit is registered once and alone. */
export const mayAdd = ({ products }: Offer, lines: Line[], product: Product): boolean =>
  lines.length === 0 || !(product.kit || products.some(({ id, kit }) => kit && id === lines[0]?.productID));

export const productWithEan = ({ products }: Offer, code: string): Product | undefined =>
  products.find(({ ean }) => ean?.padStart(14, '0') === code.padStart(14, '0'));
