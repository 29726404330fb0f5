import { nameIn } from '../../core/languages.ts';
import type { Db } from '../../platform/database/db.ts';
import { fold } from '../../platform/text.ts';
import { loadVocabulary, type TermKind, termIn, type Vocabulary } from '../vocabularies/vocabulary.ts';
import type { Goods } from './values.ts';

/** Equal for the spellings of one name. A plus counts: `Gold+` is not `Gold`. */
export const nameKey = (name: string): string => fold(name.replaceAll('+', ' plus ')) || name;

type Good = { productId: number } | { classId: number };

const sorted = (ids: number[]): number[] => [...new Set(ids)].sort((a, b) => a - b);

/** Turns the names of terms into codes and back. An unknown name gets a code, and waits in `added`. */
export class TermNames {
  readonly added: { kind: TermKind; code: string; name: string }[] = [];
  private readonly codes = new Map<string, string>();

  constructor(private readonly vocabulary: Vocabulary) {
    const terms = Object.values(vocabulary).flatMap((kind) => [...kind.values()]);
    // Later entries win: a code over an English name, and that over a translation.
    for (const namesOf of [Object.values<string>, (names: Record<string, string>) => [nameIn(names, 'en')]]) {
      for (const { kind, code, names } of terms) {
        for (const name of namesOf(names)) this.codes.set(`${kind} ${nameKey(name)}`, code);
      }
    }
    for (const { kind, code } of terms) this.codes.set(`${kind} ${nameKey(code)}`, code);
  }

  codeOf(kind: TermKind, name: string): string {
    const known = this.codes.get(`${kind} ${nameKey(name)}`);
    if (known) return known;
    const code = name
      .normalize('NFD')
      .replace(/[\u0300-\u036f'’]/g, '')
      .normalize('NFC')
      .toUpperCase()
      .replaceAll('+', '_PLUS_')
      .replace(/[^\p{L}\p{M}\p{N}\p{So}*]+/gu, '_')
      .replace(/(?<=.)_$|^_(?=.)/g, '');
    this.codes.set(`${kind} ${nameKey(name)}`, code);
    if (!this.vocabulary[kind].has(code)) this.added.push({ kind, code, name });
    return code;
  }

  nameOf(kind: TermKind, code: string): string {
    const { name } = termIn(this.vocabulary, kind, code, 'en');
    return this.codes.get(`${kind} ${nameKey(name)}`) === code && !/[;|]/.test(name) ? name : code;
  }
}

/** The same for a brand's products and classes of goods. An unknown name becomes a product with a negative id. */
class GoodsNames {
  readonly added = new Map<number, string>();
  private readonly goods = new Map<string, Good>();
  private readonly labels = new Map<string, string>();

  /** Each entry has its names, the best first. Of two entries with one name, the first keeps it. */
  constructor(entries: { good: Good; names: string[] }[]) {
    for (const { good, names } of entries) {
      const free = names.filter((name) => !this.goods.has(nameKey(name)));
      for (const name of free) this.goods.set(nameKey(name), good);
      this.labels.set(JSON.stringify(good), free.find((name) => !/[;|]/.test(name)) ?? names[0] ?? '');
    }
  }

  idsOf(names: string[]): Goods {
    const goods = names.map((name) => this.goods.get(nameKey(name)) ?? this.add(name));
    return {
      productIds: sorted(goods.flatMap((good) => ('productId' in good ? good.productId : []))),
      classIds: sorted(goods.flatMap((good) => ('classId' in good ? good.classId : []))),
    };
  }

  namesOf({ productIds, classIds }: Goods): string[] {
    const goods = [...classIds.map((classId) => ({ classId })), ...productIds.map((productId) => ({ productId }))];
    return goods.flatMap((good) => this.labels.get(JSON.stringify(good)) ?? []);
  }

  private add(name: string): Good {
    const good = { productId: -1 - this.added.size };
    this.added.set(good.productId, name);
    this.goods.set(nameKey(name), good);
    return good;
  }
}

export interface Names {
  terms: TermNames;
  goods: GoodsNames;
}

export async function loadNames(db: Db, brandId: number): Promise<Names> {
  const products = await db.selectFrom('products').selectAll().where('brandId', '=', brandId).orderBy('id').execute();
  const classes = await db
    .selectFrom('goodsClasses')
    .selectAll()
    .where('brandId', '=', brandId)
    .orderBy('id')
    .execute();
  return {
    terms: new TermNames(await loadVocabulary(db)),
    goods: new GoodsNames([
      ...products.map(({ id, name, articleNumber, ean }) => ({
        good: { productId: id },
        names: [name, articleNumber, ean].filter((text) => text !== null),
      })),
      ...classes.map(({ id, names }) => ({
        good: { classId: id },
        names: [nameIn(names, 'en'), ...Object.values(names)],
      })),
    ]),
  };
}
