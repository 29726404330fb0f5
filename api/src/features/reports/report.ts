// A report adds up facts, such as searches or projects, by one grouping, and turns each group's sums into figures.
import type { RawBuilder } from 'kysely';
import type { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Money } from '../ledger/amounts.ts';
import type { Programme } from '../programmes/tables.ts';
import type { SearchIndex } from '../search/search-index.ts';

export type Grouping =
  | 'TOTAL'
  | 'MONTH'
  | 'COUNTRY'
  | 'REGION'
  | 'PLACE'
  | 'PARTNER'
  | 'STORE'
  | 'TIER'
  | 'DISTRIBUTOR'
  | 'CAMPAIGN'
  | 'PRODUCT'
  | 'FAMILY';

/** Who asks, and for what. */
export interface Question {
  db: Db;
  index: SearchIndex;
  actor: Actor;
  brandId: number;
  now: Date;
  language: string;
  groupBy: Grouping;
  from?: CalendarDate;
  to?: CalendarDate;
  country?: string;
  partnerId?: number;
  programme?: Programme;
  currency?: string;
}

/** The partners, stores or squares that facts belong to, as far as the question asks for them. */
export interface Owners {
  /** A query for each owner's `id`, and its `key` in the grouping. */
  rows: RawBuilder<unknown>;
  /** If not, facts count whoever their owner is, and without one. */
  isNarrowed: boolean;
}

export interface Facts {
  /** A query for each fact's `owner`, its `day` and whatever `sums` reads. */
  rows: RawBuilder<unknown>;
  owners: Owners;
  /** Aggregates that can be added up across owners. */
  sums: Record<string, RawBuilder<unknown>>;
  /** The groupings by a column of `rows`. Any other is by the owner. */
  columns?: Partial<Record<Grouping, string>>;
  /** For a state as it is today, which has no `day`. */
  isUndated?: boolean;
}

export type Sums = Record<string, number>;

export interface Field {
  schema: z.ZodType;
  example: unknown;
}

export interface Figure extends Field {
  of(sum: (name: string) => number, question: Question): number | Money | null;
}

/** More about the rows of one grouping. In any other, these fields are null. */
export interface Details {
  groupBy: Grouping;
  fields: Record<string, Field>;
  load(question: Question, keys: string[]): Promise<Map<string, object>>;
}

export interface Report {
  /** The last part of its path, and the name of its files. */
  slug: string;
  operationId: string;
  summary: string;
  /** The first is the default. Every report can also give its `TOTAL`. */
  groupings: [Grouping, ...Grouping[]];
  /** By default, rows are ranked by the first. */
  figures: Record<string, Figure>;
  facts(question: Question): Facts[];
  /** Its own parameters. */
  asks?: { programmeID?: true; currency?: true };
  details?: Details;
  /** Leaves out the groups in which this sum is 0. */
  needs?: string;
  /** For a report that is about no partner. */
  isForWholeBrand?: boolean;
}
