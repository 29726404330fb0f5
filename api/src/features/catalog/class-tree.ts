import type { Selectable } from 'kysely';
import type { Db } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';

export type GoodsClass = Selectable<Tables['goodsClasses']>;

export class ClassTree {
  readonly #byId: Map<number, GoodsClass>;

  constructor(readonly classes: GoodsClass[]) {
    this.#byId = new Map(classes.map((goodsClass) => [goodsClass.id, goodsClass]));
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

export async function loadClassTree(db: Db, brandId: number): Promise<ClassTree> {
  const classes = db.selectFrom('goodsClasses').selectAll().where('brandId', '=', brandId).orderBy('id');
  return new ClassTree(await classes.execute());
}
