import { NAME_KIND, nameKey, withoutQualifier } from '../../api/src/features/geocoding/place-format.ts';
import type { SourceTown } from './read-towns.ts';

/** Airport codes, and machine transliterations, which come in lower case. */
const NOT_A_NAME = /^(?:[A-Z]{3}$|[a-z])/;
const SPOKEN_CODES = new Set(['NYC']);

function shortNames({ country, name, names }: SourceTown): string[] {
  // `Biel/Bienne` has two names, but `Freiburg/Elbe` only one.
  const bilingual = name.includes(' / ') && !name.includes('(') ? name.split(' / ') : [];
  // Japanese towns go by their name with or without the sign for a city, ward, town or village.
  const stem = country === 'JP' && names.ja?.replace(/(?<=..)[市区町村都]$/, '');
  return [withoutQualifier(name), ...bilingual, ...(stem ? [stem, `${stem}市`] : [])];
}

/** A line of the index for each different name of a town. */
export function nameLines(town: SourceTown, position: number): string[] {
  const kinds = new Map<string, string>();
  const add = (kind: string, names: string[]): void => {
    for (const key of names.map(nameKey)) if (key && !kinds.has(key)) kinds.set(key, kind);
  };
  add(NAME_KIND.own, [town.name, ...Object.values(town.names)]);
  add(
    NAME_KIND.short,
    shortNames(town).filter((name) => name !== town.name),
  );
  add(
    NAME_KIND.alternate,
    town.alternateNames.filter((name) => !NOT_A_NAME.test(name) || SPOKEN_CODES.has(name)),
  );
  return [...kinds].map(([key, kind]) => `${key}\t${kind}\t${position}`);
}
