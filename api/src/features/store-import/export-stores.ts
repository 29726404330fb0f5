import type { Db } from '../../platform/database/db.ts';
import { type Cell, type Format, writeTable } from '../../platform/spreadsheets/write-table.ts';
import { HEADERS } from './headers.ts';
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
  const header = FIELDS.map((field) => HEADERS[field][0] ?? field);
  return { content: await writeTable([header, ...rows], format), stores: rows.length };
}
