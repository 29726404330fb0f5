import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { normalizePostcode } from '../geocoding/postcode-format.ts';
import type { Place } from '../geocoding/schemas.ts';
import { findState } from '../geocoding/states.ts';
import { timeZoneAt } from '../geocoding/towns.ts';
import { locatorSettings } from '../locator/settings.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import { createPartners } from '../partners/write-partners.ts';
import { webAddress } from '../stores/web-address.ts';
import { createStores, type NewStore } from '../stores/write-stores.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { registrationFaults } from './check-registration.ts';
import type { StoreRegistration } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Who registered a store. */
    storeRegistrations: {
      storeId: number;
      brandId: number;
      firstname: string;
      lastname: string;
      language: string;
      privacyAcceptedAt: Date;
      privacyUrl: string | null;
    };
  }
}

function storeOf(form: StoreRegistration, place: Place | undefined, partnerId: number): NewStore {
  const { country, zipcode, state } = form.address;
  const point = place ? { lat: place.latitude, lng: place.longitude } : null;
  return {
    ...form.address,
    ...point,
    partnerId,
    name: form.displayname,
    zipcode: zipcode ? normalizePostcode(country, zipcode) : null,
    state: state ? (findState(country, state) ?? state) : null,
    precision: place?.precision,
    timeZone: timeZoneAt(country, point),
    email: form.email,
    phone: form.phone,
    homepage: form.homepage ? webAddress(form.homepage) : null,
    description: form.description,
    hours: { ...NO_HOURS, times: form.openingtimes },
    categories: [...new Set(form.categories)],
    services: [...new Set(form.services)],
    approval: 'PENDING',
    source: 'SELF_REGISTRATION',
  };
}

/** Stores a store and its partner, both waiting for approval. An address that cannot be placed is kept without a pin. */
export async function registerStore(
  tx: Tx,
  brand: Brand,
  form: StoreRegistration,
  place: Place | undefined,
  now: Date,
): Promise<number> {
  const setting = await loadSettings(tx, brand.id);
  if (!setting(locatorSettings.storeRegistration)) {
    throw new Problem(422, 'registration_closed', 'This brand takes no store registrations.');
  }
  const faults = registrationFaults(form, await loadVocabulary(tx), setting);
  if (faults.length > 0) throw invalidInput(faults);

  const company = { name: form.displayname, country: form.address.country, approval: 'PENDING', relation: {} } as const;
  const partners = await createPartners(tx, brand.id, [company], now);
  const stores = partners.map(({ id }) => storeOf(form, place, id));
  const [storeId] = (await createStores(tx, brand.id, stores, now)) as [number];
  await tx
    .insertInto('storeRegistrations')
    .values({
      ...form.contact,
      storeId,
      brandId: brand.id,
      language: form.language,
      privacyAcceptedAt: now,
      privacyUrl: setting(brandSettings.privacyUrl),
    })
    .execute();
  return storeId;
}
