import { groupBy } from '../../platform/batches.ts';
import { HEADERS } from './headers.ts';
import type { KnownStore } from './known-stores.ts';
import { nameKey } from './names.ts';
import { note } from './notes.ts';
import type { PlannedPartner, PlannedStore, StoreChange } from './plan.ts';
import { pick, RELATION_VALUES } from './values.ts';

function partnerFinder(stores: KnownStore[]): (change: StoreChange) => PlannedPartner {
  const byId = new Map<number, PlannedPartner>();
  function partnerOf({ partnerId: id, partnerName: name, current }: KnownStore): PlannedPartner {
    const partner = byId.get(id) ?? { id, name, country: current.country, relation: {} };
    byId.set(id, partner);
    return partner;
  }

  // Later entries win: a partner with several stores over a lone store of that name.
  const storesByPartner = new Map<string, KnownStore>([
    ...stores.map((store) => [nameKey(store.partnerName), store] as const),
    ...stores.flatMap((store) =>
      store.lastImported.partner ? [[nameKey(store.lastImported.partner), store] as const] : [],
    ),
    ...stores.filter((store) => store.sharesPartner).map((store) => [nameKey(store.partnerName), store] as const),
  ]);
  const added = new Map<string, PlannedPartner>();

  return ({ entry: { store }, changes }) => {
    const { name = '', country = '', ...values } = { ...store?.current, ...changes };
    const fresh = (name: string): PlannedPartner => ({
      name,
      country,
      relation: pick(values, store ? RELATION_VALUES : []),
    });
    if (changes.partner) {
      const key = nameKey(changes.partner);
      const member = storesByPartner.get(key);
      if (member) return partnerOf(member);
      const partner = added.get(key) ?? fresh(changes.partner);
      added.set(key, partner);
      return partner;
    }
    const leaves = changes.partner === null;
    if (!store || (leaves && store.sharesPartner)) return fresh(name);
    // A store that is its own partner keeps one name for both.
    const isRenamed = name !== store.partnerName && (leaves || store.current.partner === null);
    return isRenamed ? Object.assign(partnerOf(store), { name, isRenamed }) : partnerOf(store);
  };
}

/** Tier and contract belong to the partner, so its rows have to agree. The first that changes decides. */
function settleRelation(partner: PlannedPartner, rows: PlannedStore[]): void {
  const stays = ({ entry }: PlannedStore): boolean => entry.store !== undefined && entry.store.partnerId === partner.id;
  for (const key of RELATION_VALUES) {
    const stating = rows.filter(({ entry }) => entry.values[key]);
    const seenBefore = new Set(stating.filter(stays).map(({ entry }) => entry.store?.lastImported[key]));
    const deciding =
      stating.find((row) => (stays(row) ? key in row.changes : !seenBefore.has(row.entry.values[key]))) ??
      (stating.length === 0 ? rows.find((row) => key in row.changes && row.entry.store) : undefined);
    if (deciding) partner.relation[key] = deciding.entry.values[key];

    const model = (deciding ?? stating[0])?.entry;
    for (const { entry, changes } of rows) {
      if (entry !== deciding?.entry) delete changes[key];
      if (model && entry.values[key] && entry.values[key] !== model.values[key]) {
        entry.warnings.push([note('partner_rows_differ', { column: HEADERS[key][0] ?? key, first: model.row })]);
      }
    }
  }
}

/** Gives each row its partner: the one that it names, else the one that its store has, else a new one. */
export function planPartners(changes: StoreChange[], stores: KnownStore[]): PlannedStore[] {
  const findPartner = partnerFinder(stores);
  const planned = changes.map((change) => ({ ...change, partner: findPartner(change) }));
  for (const [partner, rows] of groupBy(planned, ({ partner }) => partner)) settleRelation(partner, rows);
  for (const { entry, changes, partner } of planned) {
    if (partner.id === entry.store?.partnerId && !partner.isRenamed) delete changes.partner;
  }
  return planned;
}
