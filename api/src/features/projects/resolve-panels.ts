import { sql } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { eanKey } from '../catalog/ean.ts';
import { MOST_PANELS, type PanelRequest, type Refusal } from './panel-schemas.ts';
import { loadSerialPrefixes } from './serial-keys.ts';
import { isShortenedNumber, readSerial } from './serials.ts';
import type { Panel } from './tables.ts';

export type NamedPanel = Panel & { model: string };

/** What one request stands for. */
export interface Resolved {
  panels: NamedPanel[];
  refusal?: Refusal;
  removedPrefix?: string;
}

export const tooManyPanels = (): Problem =>
  new Problem(422, 'too_many_panels', `A project holds at most ${MOST_PANELS.toLocaleString('en')} panels.`);

const NUMBER_COLUMNS = { palletnumber: 'palletNumber', erp_shipping_nr: 'deliveryNumber', erp_order_nr: 'orderNumber' };
type Numbers = Partial<Record<keyof typeof NUMBER_COLUMNS, string>>;

/** For a query that joins `pallets`: a condition for each of the numbers that is given. */
export const deliveredUnder = (numbers: Numbers) =>
  Object.entries(NUMBER_COLUMNS).flatMap(([name, column]) => {
    const number = numbers[name as keyof Numbers];
    return number ? sql<boolean>`upper(${sql.ref(`pallets.${column}`)}) = upper(${number})` : [];
  });

const delivered = (db: Db, brandId: number) =>
  db
    .selectFrom('deliveredPanels')
    .innerJoin('products', 'products.id', 'productId')
    .select([
      'productId',
      'serial',
      'serialKey',
      'watts',
      'name as model',
      sql.lit(1).as('quantity'),
      sql.lit(true).as('verified'),
    ])
    .where('deliveredPanels.brandId', '=', brandId);

const onPallets = (db: Db, brandId: number, numbers: Numbers): Promise<NamedPanel[]> =>
  delivered(db, brandId)
    .innerJoin('pallets', 'pallets.id', 'palletId')
    .where('pallets.brandId', '=', brandId)
    .where(({ and }) => and(deliveredUnder(numbers)))
    .orderBy('serialKey')
    .limit(MOST_PANELS + 1)
    .execute();

/** Gives the product that a request names: null if it names none, undefined if the catalog lacks it. */
async function loadModels(db: Db, brandId: number, requests: PanelRequest[]) {
  const distinct = <Value>(read: (request: PanelRequest) => Value | undefined): Value[] =>
    [...new Set(requests.map(read))].filter((value) => value !== undefined);
  const [ids, eans, names] = [
    distinct((own) => own.productID),
    distinct((own) => own.ean),
    distinct((own) => own.model),
  ];
  const products =
    ids.length + eans.length + names.length === 0
      ? []
      : await db
          .selectFrom('products')
          .select(['id', 'name', 'searchText', 'articleNumber', 'ean', 'watts'])
          .where('brandId', '=', brandId)
          .where(sql<boolean>`(id = any(${ids}::int[]) or ltrim(ean, '0') = any(${eans.map(eanKey)}::text[])
            or search_text = any(${names.map(fold)}::text[])
            or lower(article_number) = any(${names.map((name) => name.toLowerCase())}::text[]))`)
          .orderBy('archived')
          .orderBy('id')
          .execute();

  const named = (name: string) =>
    products.find((own) => [own.name, own.articleNumber].some((text) => text?.toLowerCase() === name.toLowerCase())) ??
    products.find(({ searchText }) => searchText === fold(name));
  const byName = new Map(names.map((name) => [name, named(name)]));
  return ({ productID, ean, model }: PanelRequest) => {
    if (productID) return products.find(({ id }) => id === productID);
    if (ean) return products.find((own) => own.ean && eanKey(own.ean) === eanKey(ean));
    return model ? byName.get(model) : null;
  };
}

/** Looks up a batch of requests. A delivery's word on a serial's model counts over the request's. */
export async function resolvePanels(db: Db, brandId: number, requests: PanelRequest[]): Promise<Resolved[]> {
  if (requests.length === 0) return [];
  const prefixes = await loadSerialPrefixes(db, brandId);
  const serials = requests.map(({ serialnumber }) => (serialnumber ? readSerial(serialnumber, prefixes) : undefined));
  const keys = serials.flatMap((serial) => serial?.key ?? []);
  // Key by key: given thousands at once, the planner would read all that was ever delivered.
  const one = delivered(db, brandId).where('serialKey', '=', sql<string>`wanted.key`).limit(1);
  const { rows: known } = await sql<NamedPanel>`
    select panel.* from unnest(${keys}::text[]) as wanted (key), lateral ${one} as panel`.execute(db);
  const bySerial = new Map(known.map((panel) => [panel.serialKey, panel]));
  const modelOf = await loadModels(db, brandId, requests);

  // One query settles for all unknown serials whether they may be pallets' numbers.
  const unknown = requests.flatMap(({ serialnumber }, index) =>
    serialnumber && !bySerial.has(serials[index]?.key ?? '') ? serialnumber.toUpperCase() : [],
  );
  const pallets = db
    .selectFrom('pallets')
    .select(sql<string>`upper(pallet_number)`.as('number'))
    .where('brandId', '=', brandId)
    .where(sql<boolean>`upper(pallet_number) = any(${unknown}::text[])`);
  const palletNumbers = new Set(unknown.length > 0 ? (await pallets.execute()).map(({ number }) => number) : []);

  let fromPallets = 0;
  async function allUnder(numbers: Numbers): Promise<Resolved> {
    const panels = await onPallets(db, brandId, numbers);
    fromPallets += panels.length;
    if (fromPallets > MOST_PANELS) throw tooManyPanels();
    return { panels, refusal: panels.length === 0 ? 'NOT_DELIVERED' : undefined };
  }

  function typedIn(request: PanelRequest, serial: string | null, serialKey: string | null): Resolved {
    const product = modelOf(request);
    if (!product) return { panels: [], refusal: product === null ? 'NEEDS_MODEL' : 'UNKNOWN_MODEL' };
    const { id: productId, name: model, watts } = product;
    return {
      panels: [{ productId, model, watts, serial, serialKey, quantity: request.quantity ?? 1, verified: false }],
    };
  }

  const resolved: Resolved[] = [];
  for (const [index, request] of requests.entries()) {
    const { serialnumber = '' } = request;
    const read = serials[index];
    const panel = read && bySerial.get(read.key);
    if (!read) resolved.push(request.quantity ? typedIn(request, null, null) : await allUnder(request));
    else if (panel) resolved.push({ panels: [panel], removedPrefix: read.removedPrefix });
    else if (palletNumbers.has(serialnumber.toUpperCase()))
      resolved.push(await allUnder({ palletnumber: serialnumber }));
    else if (isShortenedNumber(serialnumber)) resolved.push({ panels: [], refusal: 'SHORTENED_NUMBER' });
    else resolved.push({ ...typedIn(request, read.serial, read.key), removedPrefix: read.removedPrefix });
  }
  return resolved;
}
