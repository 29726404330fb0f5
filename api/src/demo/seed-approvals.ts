import type { Brand } from '../core/brands.ts';
import { submitSignUp } from '../features/sign-up/confirm-sign-up.ts';
import type { SignUpForm } from '../features/sign-up/schemas.ts';
import { registerStore } from '../features/store-registration/register-store.ts';
import { HOUR_MS, later } from '../platform/clock.ts';
import type { Point } from '../platform/sphere.ts';
import type { DemoWorld } from './seed-accounts.ts';

const NOTE = 'A fictional newcomer, made up for this demo.';
const LEIPZIG = { street: 'Probeallee', nr: '12', zipcode: '04109', city: 'Leipzig', country: 'DE' };
const NOWHERE = { street: 'Feldweg', nr: '3', city: 'Hinterfingen', country: 'DE' };

/** A listed dealer, whom a newcomer then resembles. */
async function dealerIn({ tx }: DemoWorld, brand: Brand, city: string) {
  const store = await tx
    .selectFrom('stores')
    .innerJoin('storeBrands', 'storeBrands.storeId', 'stores.id')
    .selectAll('stores')
    .where('brandId', '=', brand.id)
    .where('city', '=', city)
    .where('email', 'is not', null)
    .orderBy('id')
    .$narrowType<{ street: string; nr: string; zipcode: string; phone: string; email: string } & Point>()
    .executeTakeFirstOrThrow();
  const { street, nr, zipcode, country, lat, lng } = store;
  return { ...store, address: { street, nr, zipcode, city, country }, pin: { lat, lng } };
}

async function seedQueue(world: DemoWorld, brand: Brand, trade: string): Promise<void> {
  const { tx, config, now } = world;
  const hoursAgo = (hours: number): Date => later(now, -hours * HOUR_MS);
  const person = { firstname: 'Demo', lastname: 'Newcomer' };

  function signUp(
    fields: Omit<SignUpForm, 'contact' | 'language'>,
    email: string,
    pin: Point,
    at: Date,
  ): Promise<number> {
    const form: SignUpForm = { ...fields, contact: { ...person, email }, message: NOTE, language: 'en' };
    return submitSignUp(tx, config, { brandId: brand.id, form, pin }, at);
  }
  function register(
    displayname: string,
    address: typeof NOWHERE,
    email: string,
    pin: Point | null,
    at: Date,
  ): Promise<number> {
    const nothing = { categories: [], services: [], openingtimes: [] };
    const form = { displayname, address, email, contact: person, description: NOTE, language: 'en', ...nothing };
    const place = pin ? ({ latitude: pin.lat, longitude: pin.lng, precision: 'exact' } as const) : undefined;
    return registerStore(tx, config, brand, form, place, at);
  }

  const known = await dealerIn(world, brand, 'Hamburg');
  const twin = { displayname: known.name, company: `${known.name} GmbH`, address: known.address, phone: known.phone };
  await signUp({ ...twin, legalForm: 'GmbH' }, known.email.replace('hello@', 'owner@'), known.pin, hoursAgo(51));

  const fresh = { displayname: `Morgenrot ${trade}`, address: LEIPZIG, phone: '+49 30 23125001' };
  await signUp(fresh, `info@morgenrot-${brand.slug}.example`, { lat: 51.34, lng: 12.375 }, hoursAgo(20));

  const listed = await dealerIn(world, brand, 'München');
  await register(`${listed.name} München`, listed.address, listed.email, listed.pin, hoursAgo(7));
  await register(`Talblick ${trade}`, NOWHERE, `post@talblick-${brand.slug}.example`, null, hoursAgo(2));
}

export async function seedApprovals(world: DemoWorld): Promise<void> {
  await seedQueue(world, world.home, 'Wohnen');
  await seedQueue(world, world.solar, 'Solar');
}
