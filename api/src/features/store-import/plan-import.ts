import { isDeepStrictEqual } from 'node:util';
import type { Platform } from '../../platform/platform.ts';
import { changedValues } from './changed-values.ts';
import { checkPin, evidenceFrom } from './check-pins.ts';
import type { Entry } from './entry.ts';
import { findingOnMissing, findingsOnFile, findingsOnRow } from './findings.ts';
import { geocoderFor } from './geocoder.ts';
import { identitiesFor } from './identity.ts';
import { loadKnownStores } from './known-stores.ts';
import { matchStores, rejectDuplicates } from './match-stores.ts';
import { loadMergedStores, setAsideMergedRows } from './merged-rows.ts';
import { loadNames } from './names.ts';
import { note } from './notes.ts';
import { placeStore } from './place-store.ts';
import type { ImportPlan, PlannedStore, StoreChange } from './plan.ts';
import { planPartners } from './plan-partners.ts';
import { type OnProgress, paced } from './progress.ts';
import { readEntries } from './read-entries.ts';
import type { StoreFile } from './read-store-file.ts';
import { quote } from './report.ts';
import { storesToHide } from './stores-to-hide.ts';
import { idKey } from './values.ts';

export interface ImportOptions {
  brandId: number;
  /** The code of the country of rows that name none. */
  country?: string;
  sync?: boolean;
  force?: boolean;
  onProgress?: OnProgress;
}

const accepted = (entries: Entry[]): Entry[] => entries.filter(({ rejection }) => !rejection);

export const gainsId = ({ id, store }: Entry): boolean => id !== null && store?.erpNumber === null;

/** Whether a row creates or changes its store. */
export const changesStore = ({ entry, changes, position }: StoreChange): boolean =>
  !entry.store || entry.store.isDropped || gainsId(entry) || position !== undefined || Object.keys(changes).length > 0;

/** A row that changes nothing may still say something new, which the next import has to compare with. */
const needsSaving = (row: PlannedStore): boolean => {
  const { store, values } = row.entry;
  return (
    changesStore(row) ||
    row.awaitsGeocoder !== store?.awaitsGeocoder ||
    !isDeepStrictEqual(store.lastImported, { ...store.lastImported, ...values })
  );
};

function warnOfRespeltId({ id, store, warnings }: Entry): void {
  if (!id || !store?.erpNumber || idKey(id) === idKey(store.erpNumber)) return;
  warnings.push([note('id_respelt', { value: quote(id), known: quote(store.erpNumber) })]);
}

/** Works out what a file would change. It may ask an outside geocoder, so call it outside transactions. */
export async function planImport(platform: Platform, file: StoreFile, options: ImportOptions): Promise<ImportPlan> {
  const { brandId, country, sync, force = false, onProgress } = options;
  const stores = await loadKnownStores(platform.db, brandId);
  const merged = await loadMergedStores(platform.db, brandId, stores);
  const recognised = [...merged.keys(), ...stores];
  const names = await loadNames(platform.db, brandId);
  const geocoder = geocoderFor(platform);

  const { entries, notes } = await readEntries(file, { stores: recognised, names, country, onProgress });
  const evidence = evidenceFrom(entries, geocoder);
  for await (const entry of paced(accepted(entries), 'Checking', onProgress)) await checkPin(entry, evidence);
  const identities = identitiesFor(entries);
  rejectDuplicates(entries, identities);
  matchStores(entries, recognised, identities);
  const setAside = setAsideMergedRows(entries, merged);

  const storeChanges: StoreChange[] = [];
  for await (const entry of paced(accepted(entries), 'Placing', onProgress)) {
    if (setAside.has(entry)) continue;
    warnOfRespeltId(entry);
    const changes = entry.store ? changedValues(entry, entry.store, names) : { ...entry.values };
    const placing = await placeStore(entry, changes, geocoder);
    if (placing) storeChanges.push({ entry, changes, ...placing });
  }
  const planned = planPartners(storeChanges, stores);
  const hiding = sync ? storesToHide(entries, stores, identities, force) : { toHide: [], needsForce: false };

  const created = planned.filter(({ entry }) => !entry.store).length;
  const changed = planned.filter(changesStore).length;
  const counts = {
    created,
    updated: changed - created,
    unchanged: planned.length - changed + setAside.size,
    removed: hiding.toHide.length,
  };
  const findings = [
    ...findingsOnFile(file, notes),
    ...entries.flatMap(findingsOnRow),
    ...hiding.toHide.map(findingOnMissing),
  ];
  return { brandId, accepted: planned, stores: planned.filter(needsSaving), ...hiding, names, counts, findings };
}
