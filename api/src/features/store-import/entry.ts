import type { Field } from './headers.ts';
import type { KnownStore } from './known-stores.ts';
import type { Note } from './notes.ts';
import type { Values } from './values.ts';

/** A row of a store list, read. */
export interface Entry {
  row: number;
  id: string | null;
  /** The text of each field that the file has a column for. */
  cells: Partial<Record<Field, string>>;
  /** A value is absent if its column is, or if its cell cannot be read. */
  values: Partial<Values>;
  /** Each has one or more sentences. */
  warnings: Note[][];
  /** Why the row is not imported. */
  rejection?: Note[];
  /** The store that it stands for, unless that is a new one. */
  store?: KnownStore;
}
