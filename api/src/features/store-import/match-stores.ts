import RBush from 'rbush';
import { groupBy } from '../../platform/batches.ts';
import { boxAround, distanceKm, type Point } from '../../platform/sphere.ts';
import type { Entry } from './entry.ts';
import type { Identities, Identity } from './identity.ts';
import type { KnownStore } from './known-stores.ts';
import { note } from './notes.ts';
import { quote } from './report.ts';
import { idKey } from './values.ts';

/** Two pins of one name that are this close are one store, whose address or pin was corrected. */
const SAME_PLACE_KM = 0.1;

type Candidate = Identity & { store: KnownStore };

const nameAndAddress = ({ name, address }: Identity): string => `${name}|${address}`;
const wholeKey = (identity: Identity): string => `${nameAndAddress(identity)}|${identity.spot}`;
const withoutZeros = (id: string): string => idKey(id).replace(/^0+(?=\d+$)/, '');

/** Of two rows for one store, the first is imported. */
export function rejectDuplicates(entries: Entry[], { ofEntry }: Identities): void {
  const firstRows = new Map<string, number>();
  for (const entry of entries.filter(({ rejection }) => !rejection)) {
    const key = entry.id === null ? wholeKey(ofEntry(entry)) : idKey(entry.id);
    const first = firstRows.get(key);
    if (first === undefined) firstRows.set(key, entry.row);
    else {
      const rows = { first, row: entry.row };
      entry.rejection = [
        entry.id === null ? note('duplicate_address', rows) : note('duplicate_id', { ...rows, value: quote(entry.id) }),
      ];
    }
  }
}

function nearbyFinder(candidates: Candidate[]): (point: Point) => Candidate[] {
  const items = candidates.flatMap((candidate) => {
    const { pin } = candidate;
    return pin ? { minX: pin.lng, maxX: pin.lng, minY: pin.lat, maxY: pin.lat, candidate } : [];
  });
  const tree = new RBush<(typeof items)[number]>().load(items);
  return (point) => {
    const { west, south, east, north } = boxAround(point, SAME_PLACE_KM);
    return tree.search({ minX: west, minY: south, maxX: east, maxY: north }).map(({ candidate }) => candidate);
  };
}

/** Finds the stores of the rows that no ID settles. Surer signs go first, and a store goes to one row only. */
export function matchStores(entries: Entry[], stores: KnownStore[], { ofEntry, ofStore }: Identities): void {
  const taken = new Set(entries.map(({ store }) => store));
  const open = entries.filter(({ store, rejection }) => !store && !rejection);
  if (open.length === 0) return;
  const candidates = stores
    .filter((store) => !taken.has(store))
    .flatMap((store) => ofStore(store).map((identity) => ({ ...identity, store })));

  function pass(candidatesOf: (identity: Identity, entry: Entry) => Candidate[] | undefined): void {
    for (const entry of open.filter(({ store }) => !store)) {
      const { id } = entry;
      const identity = ofEntry(entry);
      const km = ({ pin }: Identity): number => (pin && identity.pin ? distanceKm(pin, identity.pin) : 0);
      // A row with a new ID can give it to a store that has none, but does not take another ID's store.
      const isFree = ({ store }: Candidate): boolean =>
        !taken.has(store) && (!id || !store.erpNumber || withoutZeros(id) === withoutZeros(store.erpNumber));
      const free = candidatesOf(identity, entry)?.filter(isFree) ?? [];
      entry.store = free.sort((a, b) => km(a) - km(b))[0]?.store;
      taken.add(entry.store);
    }
  }

  // A spreadsheet program drops the zeros of `00123`.
  const byNumber = groupBy(candidates, ({ store, name }) => `${withoutZeros(store.erpNumber ?? '')}|${name}`);
  pass(({ name }, { id }) => (id ? byNumber.get(`${withoutZeros(id)}|${name}`) : undefined));

  const byWholeKey = groupBy(candidates, wholeKey);
  pass((identity) => byWholeKey.get(wholeKey(identity)));

  const nearby = nearbyFinder(candidates);
  const byAddress = groupBy(candidates, nameAndAddress);
  const storesByName = groupBy(stores, (store) => ofStore(store)[0]?.name);
  pass((identity) => {
    // A chain has several stores in a town, so a town without a street does not say which one has moved.
    const isTelling = identity.hasStreet || (identity.hasTown && storesByName.get(identity.name)?.length === 1);
    return isTelling ? byAddress.get(nameAndAddress(identity)) : undefined;
  });
  pass(({ name, pin }) => pin && nearby(pin).filter((candidate) => candidate.name === name));
  pass((identity) =>
    identity.hasTown ? byAddress.get(nameAndAddress(identity))?.filter(({ pin }) => !pin || !identity.pin) : undefined,
  );
}
