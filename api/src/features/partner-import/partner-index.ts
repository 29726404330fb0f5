import { nameKey } from '../store-import/names.ts';
import type { KnownPartner } from './known-partners.ts';
import type { Values } from './values.ts';

/** More than one candidate means that the row is ambiguous. */
export interface Match {
  candidates: KnownPartner[];
  /** Whether a number of the partner's own found it, so that the row may also rename it. */
  isCertain: boolean;
}

type Kind = 'id' | 'erp' | 'vat' | 'storeErp' | 'name';

const keyOf = (kind: Kind, text: string): string => `${kind} ${kind === 'name' ? nameKey(text) : text.toUpperCase()}`;
const same = (a?: string | null, b?: string | null): boolean => Boolean(a && b && nameKey(a) === nameKey(b));
const differ = (a?: string | null, b?: string | null): boolean => Boolean(a && b) && !same(a, b);

/** The partner's addresses: its own, else that of its only store. The stores of a chain say nothing about its seat. */
function placesOf({
  current,
  lastImported,
  stores,
}: KnownPartner): { zipcode?: string | null; city?: string | null }[] {
  return [current, lastImported, ...(stores.length === 1 ? stores : [])].filter(({ zipcode, city }) => zipcode || city);
}

function contradicts(partner: KnownPartner, row: Values): boolean {
  return (['erpnumber', 'salestaxid', 'country'] as const).some((field) => differ(partner.current[field], row[field]));
}

function isElsewhere(partner: KnownPartner, { zipcode, city }: Values): boolean {
  const places = placesOf(partner);
  const isFar = (place: (typeof places)[number]): boolean =>
    zipcode && place.zipcode ? differ(zipcode, place.zipcode) : differ(city, place.city);
  return places.length > 0 && places.every(isFar);
}

/** Finds a brand's partners by all that a row may call them. */
export class PartnerIndex {
  private readonly partners = new Map<string, Set<KnownPartner>>();

  add(partner: KnownPartner): void {
    const { id, current, lastImported, stores } = partner;
    const keys: [Kind, (string | null | undefined)[]][] = [
      ['id', [id?.toString()]],
      ['erp', [current.erpnumber]],
      ['vat', [current.salestaxid]],
      ['storeErp', stores.map(({ erpnumber }) => erpnumber)],
      [
        'name',
        [current.displayname, current.company, lastImported.displayname, ...stores.map((store) => store.partner)],
      ],
    ];
    for (const [kind, texts] of partner.isApproved ? keys : keys.slice(0, 2)) {
      for (const key of texts.flatMap((text) => (text ? keyOf(kind, text) : []))) {
        this.partners.set(key, (this.partners.get(key) ?? new Set()).add(partner));
      }
    }
  }

  with(kind: Kind, text: string | undefined): KnownPartner[] {
    return text ? [...(this.partners.get(keyOf(kind, text)) ?? [])] : [];
  }

  /** By ERP number, else VAT number, else a store's ERP number, else name. */
  match(row: Values): Match {
    const byErp = this.with('erp', row.erpnumber);
    if (byErp.length > 0) return { candidates: byErp, isCertain: true };

    const namesakes = new Set(this.with('name', row.displayname));
    const byVat = this.with('vat', row.salestaxid).filter((partner) => !contradicts(partner, row));
    if (byVat.length > 0) {
      const named = byVat.filter((partner) => namesakes.has(partner));
      return { candidates: named.length > 0 ? named : byVat, isCertain: true };
    }

    // Stores and partners may be numbered apart, so a chain's store must agree in the name too.
    const isLoneStore = ({ stores, current }: KnownPartner): boolean => stores.length === 1 && !current.erpnumber;
    const byStore = this.with('storeErp', row.erpnumber).filter(
      (partner) => !row.displayname || namesakes.has(partner) || isLoneStore(partner),
    );
    if (byStore.length > 0) return { candidates: byStore, isCertain: false };

    const candidates = [...namesakes].filter((partner) => !contradicts(partner, row) && !isElsewhere(partner, row));
    return { candidates, isCertain: false };
  }
}
