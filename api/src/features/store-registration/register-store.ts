import type { Config } from '../../config.ts';
import type { Brand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { submitForApproval } from '../approvals/submit-for-approval.ts';
import type { Place } from '../geocoding/schemas.ts';
import { locatorSettings } from '../locator/settings.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import { createPartners } from '../partners/write-partners.ts';
import { positionAt } from '../stores/find-position.ts';
import { ownFieldsOf, tidyAddress } from '../stores/store-fields.ts';
import { createStores, type NewStore } from '../stores/write-stores.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { registrationFaults } from './check-registration.ts';
import type { StoreRegistration } from './schemas.ts';

type Pin = Pick<Place, 'latitude' | 'longitude' | 'precision'>;

const storeOf = (form: StoreRegistration, place: Pin | undefined, partnerId: number): NewStore => ({
  ...ownFieldsOf(form, NO_HOURS),
  ...tidyAddress(form.address),
  ...positionAt(form.address.country, place),
  partnerId,
  name: form.displayname,
  approval: 'PENDING',
  source: 'SELF_REGISTRATION',
});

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
