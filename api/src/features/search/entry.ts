import type { Point } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Card, Facets } from '../listings/tables.ts';

/** A listing as the index holds it. */
export interface Entry {
  storeId: number;
  listedUntil: Date | null;
  facets: Facets;
  card: Card;
  foldedName: string;
  foldedStreet: string;
  foldedNr: string;
}

/** It repeats the entry's position, since reading many entries means waiting for memory. */
export interface Match extends Point {
  entry: Entry;
  /** From the origin. See `chordOf`. */
  chord: number;
  relevance: number;
}

/** Gets each match in turn. There may be a million, so one object serves for all: copy it to keep it. */
export type Visitor = (match: Match) => void;

export const entryOf = (storeId: number, listedUntil: Date | null, facets: Facets, card: Card): Entry => ({
  storeId,
  listedUntil,
  facets,
  card,
  foldedName: fold(facets.name),
  foldedStreet: fold(facets.street ?? ''),
  foldedNr: fold(facets.nr ?? ''),
});
