import type { Db } from '../../platform/database/db.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { nameKey } from '../store-import/names.ts';

interface Product {
  id: number;
  name: string;
  family: string | null;
  watts: number | null;
  articleNumber: string | null;
  ean: string | null;
}

export interface Model extends Pick<Product, 'id' | 'name' | 'watts'> {
  /** Other models of its family and wattage fit as well. */
  isAssumed: boolean;
}

export type FindModel = (panelType: string, watts: number | undefined) => Model | Unreadable;

const UNKNOWN = new Unreadable('is not in the catalog', 'unknown_model');
const AMBIGUOUS = new Unreadable('fits models of several families or wattages', 'ambiguous_model');
const OTHER_WATTS = new Unreadable('is not made in this watt class', 'watt_class_mismatch');
const FILLERS = ['series', 'serie', 'w', 'wp'];

/** `REC365TP4 Black` gives rec, 365, tp, 4 and black. */
const wordsOf = (text: string): string[] => nameKey(text).match(/\d+|[^\d ]+/g) ?? [];

const literally = (sign: string): string => sign.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');

function indexed(product: Product) {
  // A name of nothing but signs is its own key, and must not be read as a pattern.
  const family = wordsOf(product.family ?? '')
    .join('')
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
  return {
    ...product,
    keys: [product.name, product.articleNumber, product.ean].flatMap((text) => (text ? wordsOf(text).join('') : [])),
    words: wordsOf(product.name),
    // TwinPeak is also written Twin Peak.
    familyPattern: new RegExp(`(?<!\\S)${[...family].map(literally).join(' ?')}(?!\\S)`, 'u'),
  };
}

/**
 * Finds a product by its name or number, or by words of its family and name, as in "Alpha Pure" with 405 W. Models of
 * one family and wattage earn the same coins and warranty, so the plainest of them stands in for the others.
 */
function findModel(products: ReturnType<typeof indexed>[], ...[panelType, watts]: Parameters<FindModel>) {
  const typed = wordsOf(panelType);
  const [key, text] = [typed.join(''), typed.filter((word) => !FILLERS.includes(word)).join(' ')];
  const exact = products.filter(({ keys }) => keys.includes(key));
  const described = products.filter(({ words, familyPattern, watts: own }) =>
    text
      .replace(familyPattern, '')
      .split(' ')
      .every((word) => !word || words.includes(word) || word === `${own}`),
  );
  if (!text || exact.length + described.length === 0) return UNKNOWN;

  const inClass = (some: typeof products) => some.filter((product) => !watts || product.watts === watts);
  const [best, ...others] = (inClass(exact).length > 0 ? inClass(exact) : inClass(described)).sort(
    (a, b) => a.words.length - b.words.length,
  );
  if (!best) return OTHER_WATTS;
  if (others.some((other) => other.watts !== best.watts || other.family !== best.family)) return AMBIGUOUS;
  return { id: best.id, name: best.name, watts: best.watts, isAssumed: others.length > 0 };
}

export async function loadModels(db: Db, brandId: number): Promise<FindModel> {
  const catalog = await db
    .selectFrom('products')
    .select(['id', 'name', 'family', 'watts', 'articleNumber', 'ean'])
    .where('brandId', '=', brandId)
    .where('watts', 'is not', null)
    .orderBy('archived')
    .orderBy('id')
    .execute();
  const products = catalog.map(indexed);
  const found = new Map<string, Model | Unreadable>();
  return (panelType, watts) => {
    const key = `${watts} ${panelType}`;
    const model = found.get(key) ?? findModel(products, panelType, watts);
    found.set(key, model);
    return model;
  };
}
