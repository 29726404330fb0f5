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

export interface Match {
  entry: Entry;
  /** The square of the straight line from the origin, through the unit sphere. It orders as distance does. */
  chord: number;
  relevance: number;
}

/** Gets each match in turn. A search among a million stores has thousands, and keeps few. */
export type Visitor = (entry: Entry, chord: number, relevance: number) => void;

export const entryOf = (storeId: number, listedUntil: Date | null, facets: Facets, card: Card): Entry => ({
  storeId,
  listedUntil,
  facets,
  card,
  foldedName: fold(facets.name),
  foldedStreet: fold(facets.street ?? ''),
  foldedNr: fold(facets.nr ?? ''),
});
