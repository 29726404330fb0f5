import { type Fault, invalidInput } from '../../platform/problem.ts';
import type { Contest, ContestFields, Region } from './schemas.ts';

const fault = (pointer: string, code: string, detail: string): Fault[] => [{ pointer, code, detail }];

function regionFaults({ name, countries }: Region, index: number, regions: Region[]): Fault[] {
  const earlier = regions.slice(0, index);
  const repeated = countries.find((code) => earlier.some((other) => other.countries.includes(code)));
  return [
    earlier.some((other) => other.name === name)
      ? fault(`/regions/${index}/name`, 'duplicate_region', 'Another region has this name')
      : [],
    repeated ? fault(`/regions/${index}/countries`, 'country_in_two_regions', `${repeated} is in another region`) : [],
  ].flat();
}

/** The rules that span several fields. `knownProductIds` are those that the contest may name. */
export function checkContest(kind: Contest['kind'], fields: ContestFields, knownProductIds: number[]): void {
  const { startsOn, endsOn, installedFrom, installedTo, productIDs, regions } = fields;
  const backwards = (pointer: string): Fault[] => fault(pointer, 'ends_before_start', 'Must not be before the start');
  const faults = [
    endsOn < startsOn ? backwards('/endsOn') : [],
    installedFrom && installedTo && installedTo < installedFrom ? backwards('/installedTo') : [],
    ...productIDs.map((id, index) =>
      knownProductIds.includes(id)
        ? []
        : fault(`/productIDs/${index}`, 'invalid_value', 'The brand has no such product'),
    ),
    kind === 'SWEEPSTAKE' && regions.length === 0 ? fault('/regions', 'region_needed', 'Must have a region') : [],
    ...regions.map(regionFaults),
    ...(['regions', 'questions'] as const).map((name) =>
      kind === 'AWARD' && fields[name].length > 0 ? fault(`/${name}`, 'invalid_value', 'An award has none') : [],
    ),
  ].flat();
  if (faults.length > 0) throw invalidInput(faults);
}
