import { submitSignUp } from '../features/sign-up/confirm-sign-up.ts';
import { registerStore } from '../features/store-registration/register-store.ts';
import { BERLIN } from './stores.ts';
import { unique } from './users.ts';

export const ADDRESS = { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' };

export const newEmail = () => `alex@${unique('d')}.example`;

/** A company whose sign-up waits for approval. Returns its id. */
export function addSignUp(installation, { email = newEmail(), ...fields } = {}, brandId = installation.brand.id) {
  const { config, clock } = installation.platform;
  const contact = { firstname: 'Alex', lastname: 'Example', email };
  const form = { displayname: 'Newcomer', address: ADDRESS, phone: '030 23125000', contact, language: 'en', ...fields };
  return installation.transaction((tx) => submitSignUp(tx, config, { brandId, form, pin: BERLIN }, clock()));
}

/** A store that registered itself, and waits for approval. Returns its id. */
export function addRegistration(installation, { placed = true, ...fields } = {}, brand = installation.brand) {
  const { config, clock } = installation.platform;
  const form = {
    ...{ displayname: 'New store', address: ADDRESS, email: newEmail(), language: 'en' },
    ...{ contact: { firstname: 'Alex', lastname: 'Example' }, categories: [], services: [], openingtimes: [] },
    ...fields,
  };
  const place = placed ? { latitude: BERLIN.lat, longitude: BERLIN.lng, precision: 'city' } : undefined;
  return installation.transaction((tx) => registerStore(tx, config, brand, form, place, clock()));
}
