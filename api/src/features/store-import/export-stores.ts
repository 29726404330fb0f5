import type { Db } from '../../platform/database/db.ts';
import { type Cell, type Format, writeTable } from '../../platform/spreadsheets/write-table.ts';
import { type Field, HEADERS } from './headers.ts';
import { loadKnownStores } from './known-stores.ts';
import { loadNames } from './names.ts';
import { writeCell } from './write-cells.ts';

const FIELDS = [
  ...([
    'id',
    'name',
    'partner',
    'street',
    'nr',
    'complement',
    'zipcode',
    'city',
    'state',
    'country',
    'lat',
    'lng',
  ] as const),
  ...(['phone', 'email', 'homepage', 'description', 'image', 'hours', 'categories', 'services', 'products'] as const),
  ...(['tier', 'visible', 'contractEnd'] as const),
];

const HEADER = FIELDS.map((field) => HEADERS[field][0] ?? field);

const FICTIONAL_STORE: Partial<Record<Field, Cell>> = {
  id: '00101',
  name: 'Example store',
  street: 'Musterstraße',
  nr: '12',
  zipcode: '10115',
  city: 'Berlin',
  country: 'DE',
  lat: 52.5321,
  lng: 13.3849,
  phone: '+49 30 23125001',
  email: 'store@example.com',
  homepage: 'https://example.com',
  hours: 'Mo-Fr 09:00-18:00; Sa 10:00-14:00',
  visible: 'yes',
};

export const storeTemplate = (format: Format): Promise<Buffer> =>
  writeTable([HEADER, FIELDS.map((field) => FICTIONAL_STORE[field] ?? null)], format);

/**
 * The brand's store list as a file that imports back unchanged. So it lacks the stores that `--sync` hid, which
 * would return, and the geocoder's coordinates, which would pass for exact ones.
 */
export async function exportStores(
  db: Db,
  brandId: number,
  format: Format,
): Promise<{ content: Buffer; stores: number }> {
  const names = await loadNames(db, brandId);
  const stores = (await loadKnownStores(db, brandId)).filter(({ isDropped }) => !isDropped);
  const rows = stores.map(({ erpNumber, current }) =>
    FIELDS.map((field): Cell => {
      if (field === 'id') return erpNumber;
      if (field === 'lat' || field === 'lng') return current.pin?.[field] ?? null;
      return writeCell(current, field, names) || null;
    }),
  );
  return { content: await writeTable([HEADER, ...rows], format), stores: rows.length };
}
