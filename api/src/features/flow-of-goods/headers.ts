import { type Headers, headerList as list } from '../../platform/spreadsheets/columns.ts';
import { HEADERS as OF_PRODUCTS } from '../catalog/import/headers.ts';
import { HEADERS as OF_PANELS } from '../deliveries/headers.ts';
import { HEADERS as OF_PARTNERS } from '../partner-import/headers.ts';
import type { Field } from './schemas.ts';

/** Alone, these do not say whether they mean the partner, the product or the row. */
const VAGUE = new Set(list('id, name, naam, nom, nome, nombre, nazwa, 名称, 名前'));
const telling = (headers: string[]): string[] => headers.filter((header) => !VAGUE.has(header.toLowerCase()));

/** Headers in the shipped languages, the most telling first. They include those of an export. */
export const HEADERS: Headers<Field> = {
  partnerID: [...OF_PARTNERS.orgunitID, 'partnerID'],
  erpnumber: telling(OF_PARTNERS.erpnumber),
  partnerName: [
    ...telling(OF_PARTNERS.displayname),
    ...list('customer, Kunde, klant, client, cliente, klient, 取引先'),
  ],
  productID: ['productID'],
  articleNumber: OF_PRODUCTS.articleNumber,
  ean: OF_PRODUCTS.ean,
  productName: telling(OF_PRODUCTS.name),
  quantity:
    list(`quantity, qty, units, pieces, pcs, Menge, Liefermenge, Anzahl, Stückzahl, Stück, aantal, quantité, qté,
    quantità, cantidad, unidades, ilość, sztuk, 数量, 個数`),
  deliveredOn: OF_PANELS.deliveredOn,
  deliveryNumber: OF_PANELS.deliveryNumber,
};
