import type { Selectable } from 'kysely';
import { nameIn } from '../../core/languages.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';

export type GoodsClass = Selectable<Tables['goodsClasses']>;

export const MOST_LEVELS = 5;
export const MOST_CLASSES = 2000;

export class ClassTree {
  readonly #byId: Map<number, GoodsClass>;

  constructor(readonly classes: GoodsClass[]) {
    this.#byId = new Map(classes.map((goodsClass) => [goodsClass.id, goodsClass]));
  }

  get(id: number): GoodsClass | undefined {
    return this.#byId.get(id);
  }

  /** Such as `Kitchen > Coffee`. */
  path(id: number | null, language: string): string | null {
    const names = this.lineage(id).map((step) => nameIn(this.get(step)?.names ?? {}, language));
    return names.reverse().join(' > ') || null;
  }

  /** The class and those above it. */
  lineage(id: number | null): number[] {
    const goodsClass = id === null ? undefined : this.#byId.get(id);
    return goodsClass ? [goodsClass.id, ...this.lineage(goodsClass.parentId)] : [];
  }

  /** The class and those below it. */
  branch(id: number): number[] {
    return this.classes.map((other) => other.id).filter((other) => this.lineage(other).includes(id));
  }
}

export async function loadClassTree(db: Db, ...brandIds: number[]): Promise<ClassTree> {
  const classes = db.selectFrom('goodsClasses').selectAll().orderBy('id');
  return new ClassTree(await classes.where('brandId', '=', anyOf(brandIds)).execute());
}
