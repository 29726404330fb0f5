import type { Field } from './headers.ts';

export type ValueField = Exclude<Field, 'orgunitID'>;

/** What a row says, or a partner has. What is empty is absent. */
export type Values = { [Name in ValueField]?: Name extends 'active' ? boolean : string };

export const COMPANY_COLUMNS = {
  displayname: 'name',
  company: 'legalName',
  salestaxid: 'salestaxid',
  street: 'street',
  nr: 'nr',
  zipcode: 'zipcode',
  city: 'city',
  state: 'state',
  country: 'country',
  phone: 'phone',
  email: 'email',
  homepage: 'homepage',
} as const;

export const RELATION_COLUMNS = {
  erpnumber: 'partnerNumber',
  erpusage: 'tier',
  endOfContract: 'contractEnd',
  certifiedOn: 'certifiedOn',
  certifiedUntil: 'certifiedUntil',
  active: 'active',
} as const;

type Columns<Names extends Partial<Record<ValueField, string>>> = {
  [Name in keyof Names & ValueField as Names[Name] & string]?: Values[Name];
};

export function toColumns<Names extends Partial<Record<ValueField, string>>>(
  names: Names,
  values: Values,
): Columns<Names> {
  const entries = Object.entries(names).map(([field, column]) => [column, values[field as ValueField]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

export function fromColumns(row: object): Values {
  const columns = Object.entries({ ...COMPANY_COLUMNS, ...RELATION_COLUMNS });
  const entries = columns.map(([field, column]) => [field, Reflect.get(row, column)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
