import { nameKey } from '../../store-import/names.ts';
import { type ClassTree, MOST_CLASSES, MOST_LEVELS } from '../class-tree.ts';
import { LONGEST } from '../product-schemas.ts';
import { Refused } from './remarks.ts';

interface Place {
  id: number;
  parentId: number | null;
}

/** A slash separates only between spaces and where there is no arrow, since it is also part of names. */
const stepsOf = (path: string): string[] =>
  path
    .split(/[>›»→＞|]/.test(path) ? /-?[>›»→＞|]/ : / \/ /)
    .map((step) => step.trim())
    .filter(Boolean);

/** Finds classes by their names in any language. An unknown one gets a negative id, and waits in `added`. */
export class ClassPaths {
  readonly added: (Place & { name: string; path: string })[] = [];
  readonly #byName = new Map<string, Place[]>();

  constructor(private readonly tree: ClassTree) {
    for (const goodsClass of tree.classes) this.#index(goodsClass, Object.values(goodsClass.names));
  }

  resolve(path: string): number | undefined | Refused {
    // A name alone may mean a class at any level.
    const named = /[>›»→＞|]/.test(path) ? [] : (this.#byName.get(nameKey(path)) ?? []);
    const alone = named.length === 1 ? named[0] : named.find(({ parentId }) => parentId === null);
    if (named.length > 0) return alone?.id ?? new Refused('class_ambiguous');

    const steps = stepsOf(path);
    if (steps.length > MOST_LEVELS) return new Refused('class_too_deep');
    if (steps.some((name) => name.length > LONGEST.className)) return new Refused('too_long');
    let id: number | undefined;
    for (const [level, name] of steps.entries()) {
      const parentId = id ?? null;
      id = this.#byName.get(nameKey(name))?.find((place) => place.parentId === parentId)?.id;
      if (id) continue;
      const needed = this.tree.classes.length + this.added.length + steps.length - level;
      if (needed > MOST_CLASSES) return new Refused('too_many_classes');
      id = -1 - this.added.length;
      this.added.push({ id, parentId, name, path: steps.slice(0, level + 1).join(' > ') });
      this.#index({ id, parentId }, [name]);
    }
    return id;
  }

  #index(place: Place, names: string[]): void {
    for (const key of new Set(names.map(nameKey))) this.#byName.set(key, [...(this.#byName.get(key) ?? []), place]);
  }
}
