import type { Schemas } from '../../../api/types.ts';

export type PanelGroup = Schemas['PanelGroup'];

export const LEVELS = ['erp_order_nr', 'erp_shipping_nr', 'palletnumber'] as const;
type Level = (typeof LEVELS)[number];

/** Names a branch's panels to the API. */
export type Selector = { productID: number } & Partial<Record<Level, string>>;

export interface Branch {
  selector: Selector;
  /** What the selector has more than that of the branch above. None for a model. */
  levels: Level[];
  groups: PanelGroup[];
  branches: Branch[];
  /** The panels that have no further number. */
  own: PanelGroup[];
}

export const totalOf = (groups: PanelGroup[], count: 'quantity' | 'withoutSerial' | 'unverified' | 'taken'): number =>
  groups.reduce((sum, group) => sum + group[count], 0);

export const fits = (group: PanelGroup, selector: Selector): boolean =>
  Object.entries(selector).every(([name, value]) => group[name as keyof Selector] === value);

const splitBy = <Name extends keyof Selector>(groups: PanelGroup[], name: Name): [PanelGroup[Name], PanelGroup[]][] =>
  [...new Set(groups.map((group) => group[name]))].map((value) => [
    value,
    groups.filter((group) => group[name] === value),
  ]);

function branchOf(selector: Selector, levels: Level[], groups: PanelGroup[]): Branch {
  const nextLevel = (group: PanelGroup): Level | undefined => LEVELS.find((level) => group[level] && !selector[level]);
  const own = groups.filter((group) => !nextLevel(group));
  const branches = LEVELS.flatMap((level) => {
    const numbered = groups.filter((group) => nextLevel(group) === level);
    return splitBy(numbered, level).map(([number, members]) =>
      branchOf({ ...selector, [level]: number }, [level], members),
    );
  });
  // An order with one delivery of one pallet is one line, not three.
  const [only] = branches;
  if (only && branches.length === 1 && own.length === 0 && levels.length > 0) {
    return { ...only, levels: [...levels, ...only.levels] };
  }
  return { selector, levels, groups, branches, own };
}

/** Model, order, delivery, pallet. */
export const treeOf = (groups: PanelGroup[]): Branch[] =>
  splitBy(groups, 'productID').map(([productID, members]) => branchOf({ productID }, [], members));
