import { LANGUAGES } from '../../core/languages.ts';
import { textsOf } from '../../core/texts.ts';
import { Problem } from '../../platform/problem.ts';
import {
  type Columns,
  findColumns,
  type Headers,
  headerKey,
  listHeaders,
  type Mapping,
} from '../../platform/spreadsheets/columns.ts';
import type { Table } from '../../platform/spreadsheets/table.ts';
import { OTHER_HEADERS, PART_HEADERS, WHOSE } from './headers.ts';
import { BUNDLE } from './remarks.ts';

export type Whose = keyof typeof WHOSE;
type Part = keyof typeof PART_HEADERS;
export type Field = `${Whose}${Part}` | keyof typeof OTHER_HEADERS;
export type UploadColumns = Columns<Field>;

const PARTS = Object.keys(PART_HEADERS) as Part[];
const partsOf = (whose: Whose): Field[] => PARTS.map((part) => `${whose}${part}` as const);

/** In the order of the templates. Serials come last, so that they can run on into further columns. */
export const FIELDS: Field[] = [
  'projectName',
  ...partsOf('owner'),
  ...(['sendToOwner', 'sendToInstaller', 'atOwnerAddress'] as const),
  ...partsOf('system'),
  ...(['externalID', 'installer', 'distributor', 'registrationDate'] as const),
  ...(['panelCount', 'panelType', 'wattClass', 'installationDate', 'installationType', 'serials'] as const),
];

/** Of two fields with the same header, the later one has it. */
const byKey = <Name>(entries: [Name, string[]][]): Map<string, Name> =>
  new Map(entries.flatMap(([name, headers]) => headers.map((header) => [headerKey(header), name] as const)));

const TEXTS = LANGUAGES.map((language) => textsOf(BUNDLE, language));
const PART_BY_KEY = byKey(Object.entries(PART_HEADERS) as [Part, string[]][]);
const WHOSE_BY_KEY = byKey(Object.entries(WHOSE) as [Whose, string[]][]);
const FIELD_BY_KEY = byKey([
  ...(Object.entries(OTHER_HEADERS) as [Field, string[]][]),
  ...FIELDS.map((field): [Field, string[]] => [field, TEXTS.map((texts) => texts[`field.${field}`] ?? field)]),
]);

function fieldWithWhose(key: string): Field | undefined {
  for (const [word, whose] of WHOSE_BY_KEY) {
    const rest = key.startsWith(word) ? key.slice(word.length) : key.endsWith(word) ? key.slice(0, -word.length) : '';
    const part = PART_BY_KEY.get(rest);
    if (part) return `${whose}${part}`;
    // As in "System panel count".
    const other = whose === 'system' && FIELD_BY_KEY.get(rest);
    if (other) return other;
  }
  return undefined;
}

/** A header that does not say whose address it means is the owner's. Serial columns may be numbered. */
export function fieldOf(header: string): Field | undefined {
  const key = headerKey(header);
  if (FIELD_BY_KEY.get(key.replace(/(?<!\d)\d+$/, '')) === 'serials') return 'serials';
  const part = PART_BY_KEY.get(key);
  // "Street (system)" has its owner in the brackets that a key leaves out.
  const withBrackets = headerKey(header.replace(/[()[\]（）]/g, ' '));
  return FIELD_BY_KEY.get(key) ?? fieldWithWhose(key) ?? fieldWithWhose(withBrackets) ?? (part && `owner${part}`);
}

export function findUploadColumns(table: Table, mapping: Mapping<Field>): UploadColumns {
  const { cells } = table.header;
  const fields = cells.map(fieldOf);
  const none = Object.fromEntries(FIELDS.map((field) => [field, [] as string[]])) as Headers<Field>;
  const columns = findColumns(table, none, mapping);
  const chosen = Object.values(columns);
  for (const [index, field] of fields.entries()) {
    if (field && mapping[field] === undefined && !chosen.includes(index)) columns[field] ??= index;
  }
  // Many lists have the street in their first address line.
  for (const whose of ['owner', 'system'] as const) {
    const [street, line] = [`${whose}Street`, `${whose}Line1`] as const;
    if (street in columns || street in mapping || line in mapping || !(line in columns)) continue;
    columns[street] = columns[line];
    delete columns[line];
  }
  if (Object.keys(columns).length > 0) return columns;
  throw new Problem(422, 'unknown_headers', `No header is one of the template's. The file has: ${listHeaders(cells)}.`);
}

/** Says which columns hold serials: those with such a header, and those without a header that follow one. */
export function serialColumnTest(headers: string[], columns: UploadColumns): (index: number) => boolean {
  const taken = Object.values(columns);
  const holds: boolean[] = [];
  for (const [index, header] of headers.entries()) {
    const isFurther = header ? fieldOf(header) === 'serials' : holds.at(-1) === true;
    holds.push(index === columns.serials || ('serials' in columns && isFurther && !taken.includes(index)));
  }
  return (index) => holds[Math.min(index, holds.length - 1)] === true;
}
