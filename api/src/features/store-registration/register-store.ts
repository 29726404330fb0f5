import type { Config } from '../../config.ts';
import type { Brand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { submitForApproval } from '../approvals/submit-for-approval.ts';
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

type Pin = Pick<Place, 'latitude' | 'longitude' | 'precision'>;

function storeOf(form: StoreRegistration, place: Pin | undefined, partnerId: number): NewStore {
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
  config: Config,
  brand: Brand,
  form: StoreRegistration,
  place: Pin | undefined,
  now: Date,
): Promise<number> {
  const setting = await loadSettings(tx, brand.id);
  if (!setting(locatorSettings.storeRegistration)) {
    throw new Problem(422, 'registration_closed', 'This brand takes no store registrations.');
  }
  const faults = registrationFaults(form, await loadVocabulary(tx), setting);
  if (faults.length > 0) throw invalidInput(faults);

  const { displayname: name, address, contact, email, phone, language } = form;
  const company = { name, country: address.country, approval: 'PENDING', relation: {} } as const;
  const [partner] = await createPartners(tx, brand.id, [company], now);
  const partnerId = partner?.id as number;
  const [orgunitId] = (await createStores(tx, brand.id, [storeOf(form, place, partnerId)], now)) as [number];
  const store = { orgunitId, brandId: brand.id, name, city: address.city, country: address.country };
  await submitForApproval(tx, config, { kind: 'STORE', ...store, ...contact, email, phone, language }, partnerId, now);
  return orgunitId;
}
