import { sql } from 'kysely';
import { type Names, nameIn } from '../../core/languages.ts';
import { stateName } from '../geocoding/states.ts';
import { loadVocabulary, termIn } from '../vocabularies/vocabulary.ts';
import type { Grouping, Question } from './report.ts';

export interface Label {
  key: string;
  name: string;
  country?: string;
}

type Labeller = (question: Question, keys: string[]) => Promise<Label[]> | Label[];

const recordsIn =
  (table: string, columns = sql`name`): Labeller =>
  async ({ db }, keys) =>
    (
      await sql<Label>`select id::text as key, ${columns} from ${sql.table(table)} where id = any(${keys}::int[])`.execute(
        db,
      )
    ).rows;

const regionName = (region: string, language: string): string =>
  stateName(region.slice(0, 2), region.slice(3), language) ?? region;

const asTheyAre: Labeller = (_question, keys) => keys.map((key) => ({ key, name: key }));

const LABELLERS: Record<Grouping, Labeller> = {
  TOTAL: asTheyAre,
  MONTH: asTheyAre,
  FAMILY: asTheyAre,
  PARTNER: recordsIn('partners', sql`name, country`),
  STORE: recordsIn('stores', sql`concat_ws(', ', name, city) as name, country`),
  DISTRIBUTOR: recordsIn('distributors'),
  CAMPAIGN: recordsIn('campaigns'),
  PRODUCT: recordsIn('products'),
  COUNTRY({ language }, keys) {
    const names = new Intl.DisplayNames([language, 'en'], { type: 'region' });
    return keys.map((key) => ({ key, name: names.of(key) ?? key, country: key }));
  },
  REGION: ({ language }, keys) =>
    keys.map((key) => ({ key, name: regionName(key, language), country: key.slice(0, 2) })),
  async TIER({ db, language }, keys) {
    const vocabulary = await loadVocabulary(db);
    return keys.map((key) => ({ key, name: termIn(vocabulary, 'TIER', key, language).name }));
  },
  async PLACE({ db, language }, keys) {
    const { rows } = await sql<{ key: string; names: Names; country: string; region: string | null }>`
      select distinct on (place) place as key, names, country, region
      from search_places where place = any(${keys}::text[])`.execute(db);
    return rows.map(({ key, names, country, region }) => {
      const parts = new Set([nameIn(names, language), ...(region ? [regionName(region, language)] : [])]);
      return { key, name: [...parts].join(', '), country };
    });
  },
};

/** What the groups are called, by their keys. */
export async function labelsOf(question: Question, keys: string[]): Promise<Map<string, Label>> {
  return new Map((await LABELLERS[question.groupBy](question, keys)).map((label) => [label.key, label]));
}
