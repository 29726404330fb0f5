import type { Schemas } from '../../api/types.ts';
import type { Settings } from './runs.tsx';

export type Field = Schemas['StoreField'];
export type Column = Schemas['StoreFile']['columns'][number];

/** Each column's field, or nothing. */
export type Choices = (Field | '')[];

export const FIELD_GROUPS = {
  store: ['id', 'name', 'description', 'image', 'visible'],
  place: ['street', 'nr', 'complement', 'zipcode', 'city', 'state', 'country', 'address', 'lat', 'lng', 'coordinates'],
  contact: ['phone', 'email', 'homepage'],
  offer: ['categories', 'services', 'products'],
  partner: ['partner', 'tier', 'contractEnd'],
  hours: ['hours', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
} as const satisfies Record<string, Field[]>;

const FIELDS: Field[] = Object.values(FIELD_GROUPS).flat();

/** What an earlier mapping chose and, where it is silent, what was recognised. */
export const choicesOf = (columns: Column[], mapping: Settings['mapping']): Choices =>
  columns.map(
    ({ key, field }) =>
      FIELDS.find((name) => mapping[name] === key) ?? (field && mapping[field] === undefined ? field : ''),
  );

/** It names every field, so that the import uses just what the page shows. */
export const mappingOf = (columns: Column[], choices: Choices): Settings['mapping'] =>
  Object.fromEntries(FIELDS.map((field) => [field, columns[choices.indexOf(field)]?.key ?? '']));

/** What new stores would lack. */
export function gapsIn(choices: Choices): string[] {
  const has = (...fields: Field[]): boolean => fields.some((field) => choices.includes(field));
  const gaps = {
    name: !has('name'),
    place: !has('zipcode', 'city', 'address', 'coordinates', 'lat', 'lng'),
    pair: has('lat') !== has('lng'),
  };
  return Object.entries(gaps).flatMap(([gap, isOpen]) => (isOpen ? gap : []));
}
