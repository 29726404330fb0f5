import { eanKey } from '../ean.ts';
import type { NewProduct } from '../write-catalog.ts';
import type { Values } from './read-cells.ts';
import { Refused } from './remarks.ts';

/** One that the file is about to create has no id. `row` is the row that has named it. */
export type KnownProduct = NewProduct & { id?: number; row?: number };

type Identity = Pick<NewProduct, 'articleNumber' | 'ean'> & { name?: string };

function keysOf({ name, articleNumber, ean }: Identity): [article: string, ean: string, name: string] {
  return [
    articleNumber ? `article ${articleNumber.toLowerCase()}` : '',
    ean ? `ean ${eanKey(ean)}` : '',
    name ? `name ${name.toLowerCase()}` : '',
  ];
}

/** The catalog as it will be after the rows that were read so far. */
export class KnownProducts {
  readonly #byKey = new Map<string, Set<KnownProduct>>();

  constructor(products: KnownProduct[]) {
    for (const product of products) this.add(product);
  }

  add(product: KnownProduct): void {
    for (const key of keysOf(product).filter(Boolean)) {
      this.#byKey.set(key, (this.#byKey.get(key) ?? new Set()).add(product));
    }
  }

  change(product: KnownProduct, changes: Partial<KnownProduct>): void {
    for (const key of keysOf(product)) this.#byKey.get(key)?.delete(product);
    this.add(Object.assign(product, changes));
  }

  /** By article number, else by EAN, else by name among the products whose numbers do not contradict the row. */
  match(values: Values): KnownProduct | undefined | Refused {
    const [article, ean, name] = keysOf(values);
    const [[byArticle], [byEan]] = [this.#byKey.get(article) ?? [], this.#byKey.get(ean) ?? []];
    const isAnothers = byArticle ? byEan && byEan !== byArticle : article && byEan?.articleNumber;
    if (isAnothers) return new Refused('ean_in_use');
    if (byArticle || byEan) return byArticle ?? byEan;

    let found: KnownProduct | undefined;
    for (const product of this.#byKey.get(name) ?? []) {
      if ((article && product.articleNumber) || (ean && product.ean)) continue;
      if (found) return new Refused('name_ambiguous');
      found = product;
    }
    return found;
  }
}
