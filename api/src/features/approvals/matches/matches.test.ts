import { expect, test } from 'vitest';
import { createBrand } from '../../../core/brands.ts';
import { installationForTest } from '../../../testing/installation.ts';
import { ADDRESS, addRegistration, addSignUp } from '../../../testing/newcomers.ts';
import { addStores } from '../../../testing/stores.ts';
import { addPartner, addUser, signedInAs } from '../../../testing/users.ts';
import { areAlike, nameWords, ownDomains, streetKey } from './likeness.ts';

const MUNICH = { lat: 48.14, lng: 11.58, city: 'München' };

test('each likely match comes with its reasons, and look-alikes do not', async () => {
  const app = await installationForTest();
  const staff = await signedInAs(app, 'RMANUFCT');
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const twin = { name: 'Solar Mueller', ...ADDRESS, street: 'Hauptstr. 5A', nr: null, phone: '+49 (0)30 2312-5100' };
  await addStores(app, [twin], other.id);
  await addStores(app, [
    twin,
    { name: 'By mail', email: 'Alex@mueller.example', ...MUNICH },
    { name: 'By domain', email: 'info@mueller.example', ...MUNICH },
    { name: 'By homepage', homepage: 'https://www.mueller.example/shop', ...MUNICH },
    { name: 'Müller Solar', ...MUNICH },
    { name: 'Meier Solar', ...ADDRESS, street: 'Hauptstraße', nr: '6', phone: '040 23125100' },
    { ...twin, name: 'Waiting', approval: 'PENDING' },
  ]);
  await addPartner(app, { name: 'By VAT', company: { salestaxid: 'DE136695976' } });
  const id = await addSignUp(app, {
    displayname: 'Müller Solar GmbH & Co. KG',
    address: { ...ADDRESS, street: 'Hauptstraße', nr: '5 a' },
    email: 'alex@mueller.example',
    phone: '030 23125100',
    salestaxid: 'DE 136695976',
  });
  const matchesOf = async (id) =>
    (await staff.get(`/v1/approvals/${id}/matches`)).body.list.map((match) => [match.displayname, ...match.reasons]);

  expect(await matchesOf(id)).toEqual([
    ['Solar Mueller', 'PHONE', 'ADDRESS', 'NAME'],
    ['By VAT', 'VAT_ID'],
    ['By mail', 'EMAIL'],
    ['By domain', 'DOMAIN'],
    ['By homepage', 'DOMAIN'],
  ]);

  const partnerId = await addPartner(app, { name: 'By account' });
  await addUser(app, 'ADMIN', { partnerId, email: 'alex@gmail.com' });
  await addStores(app, [{ email: 'kim@gmail.com' }]);
  expect(await matchesOf(await addRegistration(app, { email: 'alex@gmail.com', placed: false }))).toEqual([
    ['By account', 'EMAIL'],
  ]);
});

test.each([
  ['Linden Solar', 'Solar Linden Berlin', true],
  ['Elektro Schmidt', 'Elektro Schmitt e.K.', true],
  ['SonnenHaus', 'Sonnen-Haus S.r.l.', true],
  ['Kowalski', 'Kowalski Solar Sp. z o.o.', true],
  ['株式会社山田電機', '山田電機', true],
  ['Linden Solar Systems', 'Wiesen Solar Systems', false],
  ['Solar', 'Wiesen Solar', false],
  ['GmbH', 'Ltd', false],
])('%s and %s are alike: %s', (a, b, alike) => {
  expect(areAlike(nameWords(a), nameWords(b), (word) => word === 'solar')).toBe(alike);
});

test('streets are compared whatever their spelling, but only with a number', () => {
  expect(streetKey('12 High Street', null)).toBe(streetKey('High St.', '12'));
  expect(streetKey('High Street', '12')).not.toBe(streetKey('High Street', '21'));
  expect(streetKey('High Street', null)).toBe('');
});

test("providers' domains are nobody's own", () => {
  const emails = ['a@yahoo.co.jp', 'a@t-online.de', 'a@web.de', 'a@websolar.de'];
  expect(ownDomains(emails, 'https://www.facebook.com/shop')).toEqual(['websolar.de']);
});
