import { groupBy } from '../../platform/batches.ts';
import { Problem } from '../../platform/problem.ts';
import type { Entry } from './entry.ts';
import type { Identities, Identity } from './identity.ts';
import type { KnownStore } from './known-stores.ts';
import { count } from './report.ts';

const MOST_PERCENT_UNFORCED = 10;

/** The stores that rejected rows may stand for. A fault in a row is no sign that its store has closed. */
function storesOfRejected(entries: Entry[], stores: KnownStore[], { ofEntry, ofStore }: Identities): Set<KnownStore> {
  const unmatched = entries.filter(({ rejection, store }) => rejection && !store);
  if (unmatched.length === 0) return new Set();
  // The country may be the very fault, so it is left out.
  const signsOf = ({ name, address, hasStreet, hasTown, spot }: Identity): string[] =>
    [spot, (hasStreet || hasTown) && `${hasStreet ? '' : name}${address.replace(/^\w*/, '')}`].flatMap(
      (sign) => sign || [],
    );

  const identities = unmatched.map(ofEntry);
  const signs = new Set(identities.flatMap(signsOf));
  const byName = groupBy(stores, (store) => ofStore(store)[0]?.name);
  return new Set([
    ...stores.filter((store) =>
      ofStore(store)
        .flatMap(signsOf)
        .some((sign) => signs.has(sign)),
    ),
    ...identities.map(({ name }) => byName.get(name) ?? []).flatMap((named) => (named.length === 1 ? named : [])),
  ]);
}

/** The imported stores of the file's countries that it no longer has. Too many of them need `force`. */
export function storesToHide(
  entries: Entry[],
  stores: KnownStore[],
  identities: Identities,
  force: boolean,
): { toHide: KnownStore[]; needsForce: boolean } {
  const countries = new Set(entries.filter(({ rejection }) => !rejection).map(({ values }) => values.country));
  const listed = stores.filter(
    ({ isImported, isDropped, current }) => isImported && !isDropped && countries.has(current.country),
  );
  const inFile = new Set(entries.map(({ store }) => store));
  const spared = storesOfRejected(entries, stores, identities);
  const missing = listed.filter((store) => !inFile.has(store) && !spared.has(store));

  const needsForce = missing.length * 100 > listed.length * MOST_PERCENT_UNFORCED;
  if (force || !needsForce) return { toHide: missing, needsForce };
  throw new Problem(
    409,
    'too_many_to_hide',
    `Syncing would hide ${count(missing.length)} of ${count(listed.length)} imported stores, which is more than ` +
      `${MOST_PERCENT_UNFORCED}%. Nothing was changed.`,
  );
}
