import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { getBrand } from '../src/core/brands.ts';
import { hashPassword } from '../src/features/accounts/passwords.ts';
import { createProduct } from '../src/features/catalog/write-catalog.ts';
import { saveDeliveredPanels } from '../src/features/deliveries/write-deliveries.ts';
import { createDistributor, setDefaultDistributor } from '../src/features/distributors/write-distributors.ts';
import { townsOf } from '../src/features/geocoding/towns.ts';
import { refreshListings } from '../src/features/listings/refresh-listings.ts';
import { createPartners } from '../src/features/partners/write-partners.ts';
import { createStores } from '../src/features/stores/write-stores.ts';
import { createUser } from '../src/features/users/write-users.ts';
import { addToDate, utcDate } from '../src/platform/clock.ts';
import { type Db, inTransaction } from '../src/platform/database/db.ts';

export const INSTALLER = { username: 'installer@bench.example', password: randomBytes(16).toString('hex') };
export const PANELS_PER_ROW = 20;

/** Scattered, since the serials of one file do not follow each other in an index. */
const serialOf = (panel: number): string => `BN${String((panel * 7_654_321) % 1_000_000_007).padStart(10, '0')}`;

/** A certified installer in the European loyalty programme, with a listed store and this many delivered panels. */
export async function seedInstaller(db: Db, panelCount: number): Promise<void> {
  const { id: brandId } = await getBrand(db);
  const now = new Date();
  const passwordHash = await hashPassword(INSTALLER.password);
  const [certifiedOn, certifiedUntil] = [-12, 12].map((months) => addToDate(utcDate(now), { months }));
  await inTransaction(db, async (tx) => {
    const company = { name: 'Bench Solar', country: 'DE', approval: 'APPROVED' } as const;
    const relation = { tier: 'RCSP', certifiedOn, certifiedUntil };
    const partnerId = (await createPartners(tx, brandId, [{ ...company, relation }], now))[0]?.id as number;
    const store = {
      ...company,
      partnerId,
      city: 'Berlin',
      lat: 52.52,
      lng: 13.405,
      precision: 'city',
      timeZone: 'Europe/Berlin',
      source: 'DEMO',
    } as const;
    await refreshListings(tx, await createStores(tx, brandId, [store], now), now);
    const person = { firstname: 'Bench', lastname: 'Installer', language: 'en', email: INSTALLER.username };
    await createUser(tx, { ...person, passwordHash, roles: ['SOLARADMIN'], partnerId, brandIds: [] }, now);

    const productId = await createProduct(tx, brandId, { name: 'Alpha 400', family: 'Alpha', watts: 400 });
    const distributorId = await createDistributor(tx, brandId, { name: 'Bench Wholesale', countries: ['DE'] }, now);
    await setDefaultDistributor(tx, partnerId, brandId, distributorId);
    const panels = Array.from({ length: panelCount }, (_, panel) => ({
      serial: serialOf(panel),
      palletNumber: `P${Math.floor(panel / 30)}`,
      productId,
      distributorId,
    }));
    await saveDeliveredPanels(tx, brandId, panels, now);
  });
  await sql`vacuum analyze delivered_panels, pallets`.execute(db);
}

/** A spreadsheet of projects that takes the delivered panels in order, from the `first`. */
export function projectsFile(rows: number, panelsPerRow: number, first = 0): string {
  const towns = townsOf('DE').slice(0, 500);
  const header =
    'Owner first name;Owner last name;Owner e-mail;Owner street;Owner street number;Owner city;Owner country;' +
    'Panel count;Panel type;Watt class;Operation start;Installation type;Panel serials';
  const lines = Array.from({ length: rows }, (_, row) => {
    const serials = Array.from({ length: panelsPerRow }, (_, panel) => serialOf(first + row * panelsPerRow + panel));
    const owner = [
      'Alex',
      'Example',
      `owner${row}@example.com`,
      'Sonnenweg',
      first + row + 1,
      towns[row % towns.length]?.name,
      'DE',
    ];
    const date = addToDate(utcDate(new Date()), { days: -(row % 60) });
    return [...owner, panelsPerRow, 'Alpha', 400, date, 0, serials.join(',')].join(';');
  });
  return [header, ...lines].join('\n');
}
