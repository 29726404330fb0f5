import type { Entry } from './entry.ts';
import type { KnownStore } from './known-stores.ts';
import type { Names } from './names.ts';
import type { Note } from './notes.ts';
import type { Placing } from './place-store.ts';
import type { RELATION_VALUES, Values } from './values.ts';

export type RelationValues = Partial<Pick<Values, (typeof RELATION_VALUES)[number]>>;

export interface PlannedPartner {
  /** Absent until a new partner is saved. */
  id?: number;
  name: string;
  country: string;
  /** What is to change in its relation with the brand. */
  relation: RelationValues;
  isRenamed?: boolean;
}

/** What a row that is not rejected does to its store. */
export interface StoreChange extends Placing {
  entry: Entry;
  /** For a new store, all that the row says. */
  changes: Partial<Values>;
}

export interface PlannedStore extends StoreChange {
  partner: PlannedPartner;
}

export const FINDING_KINDS = ['REJECTED', 'WARNING', 'REMOVED'] as const;

/** Why a row is rejected, what to check in one that is imported, or which store a sync hides. */
export interface Finding {
  kind: (typeof FINDING_KINDS)[number];
  /** Null for a store that the file lacks. */
  row: number | null;
  notes: Note[];
}

/** All that an import will do. Making it changes no store, so it is the preview too. */
export interface ImportPlan {
  brandId: number;
  accepted: PlannedStore[];
  /** The rows that leave something to be saved. */
  stores: PlannedStore[];
  toHide: KnownStore[];
  names: Names;
  /** Whether so many stores are hidden that it takes `force`. */
  needsForce: boolean;
  counts: Record<'created' | 'updated' | 'unchanged' | 'removed', number>;
  findings: Finding[];
}
