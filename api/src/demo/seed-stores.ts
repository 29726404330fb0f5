import type { Brand } from '../core/brands.ts';
import { createPartners } from '../features/partners/write-partners.ts';
import { createStores, type NewStore, saveBrandLink } from '../features/stores/write-stores.ts';
import { DEMO_HOURS } from './hours.ts';
import type { DemoWorld } from './seed-accounts.ts';

type Fields = Omit<NewStore, 'partnerId'>;

const IN_GERMANY = {
  country: 'DE',
  timeZone: 'Europe/Berlin',
  approval: 'APPROVED',
  source: 'DEMO',
  description: 'A fictional dealer, made up for this demo.',
} as const;

const TOWN_CENTRES = [
  { city: 'Lüneburg', zipcode: '21335', lat: 53.2509, lng: 10.4141 },
  { city: 'Bamberg', zipcode: '96047', lat: 49.8987, lng: 10.9007 },
  { city: 'Görlitz', zipcode: '02826', lat: 51.1552, lng: 14.9885 },
];

/** Stores that staff have to look after: rough pins, a missing one, a pair of duplicates and a hidden store. */
async function seedUntidyStores({ tx, now }: DemoWorld, brand: Brand, trade: string): Promise<void> {
  const inTrier = { city: 'Trier', zipcode: '54290', nr: '8', lat: 49.7557, lng: 6.6394, precision: 'exact' } as const;
  const stores: Fields[] = [
    {
      name: `Seeblick ${trade}`,
      street: 'Probeufer',
      city: 'Konstanz',
      lat: 47.6633,
      lng: 9.1753,
      precision: 'exact',
    } as const,
    ...TOWN_CENTRES.map((town) => ({
      ...town,
      name: `Stadttor ${trade}`,
      street: 'Musterweg',
      nr: '4',
      precision: 'city' as const,
    })),
    { name: `Waldrand ${trade}`, street: 'Feldweg', nr: '1', city: 'Oberfingen' },
    { ...inTrier, name: `Moselgold ${trade}`, street: 'Beispielstraße', hours: DEMO_HOURS[0] },
    { ...inTrier, name: `Moselgold ${trade} GmbH`, street: 'Beispielstr.', phone: '+49 30 23125002' },
  ].map((store) => ({ ...IN_GERMANY, ...store }));

  const companies = stores.map((store) => ({ ...store, relation: {}, store }));
  const partners = await createPartners(tx, brand.id, companies, now);
  const ids = await createStores(
    tx,
    brand.id,
    partners.map(({ id, store }) => ({ ...store, partnerId: id })),
    now,
  );
  await saveBrandLink(tx, ids.slice(0, 1), brand.id, { hiddenAt: now });
}

/** It is switched off, so that "Why am I not on the map?" has something to say. */
async function seedBranch({ tx, home, retailer, now }: DemoWorld): Promise<void> {
  const { name, email, phone, categories } = await tx
    .selectFrom('stores')
    .selectAll()
    .where('id', '=', retailer.storeId)
    .executeTakeFirstOrThrow();
  const place = { street: 'Musterallee', nr: '21', zipcode: '14467', city: 'Potsdam', lat: 52.4009, lng: 13.0591 };
  const branch = { ...IN_GERMANY, ...place, name: `${name} Potsdam`, email, phone, categories, hours: DEMO_HOURS[0] };
  await createStores(
    tx,
    home.id,
    [{ ...branch, partnerId: retailer.partnerId, precision: 'exact', visible: false }],
    now,
  );
}

export async function seedStores(world: DemoWorld): Promise<void> {
  await seedUntidyStores(world, world.home, 'Wohnen');
  await seedUntidyStores(world, world.solar, 'Solar');
  await seedBranch(world);
}
