import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores, namesFound } from '../../testing/stores.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';
import { readVatNumber } from './vat-numbers.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
});
afterAll(() => app.close());

const faultsOf = ({ body }) => Object.fromEntries(body.errors.map(({ pointer, code }) => [pointer, code]));

test.each([
  ['DE', 'de 136 695 976', { number: 'DE136695976' }],
  ['DE', '136695976', { number: 'DE136695976' }],
  ['DE', 'DE136695977', { fault: 'invalid_vat' }],
  ['DE', 'ATU13585627', { fault: 'vat_country_mismatch' }],
  ['GR', 'EL094259216', { number: 'EL094259216' }],
  ['CH', 'CHE-107.787.577 MWST', { number: 'CHE107787577' }],
  ['AU', 'ABN 51 824 753 556', { number: '51824753556' }],
  ['AU', '51824753557', { fault: 'invalid_abn' }],
  ['US', '12-3456789', { number: '12-3456789' }],
])('the VAT number of %s typed as %s', (country, text, verdict) => {
  expect(readVatNumber(country, text)).toEqual(verdict);
});

test('a company edits its own data under the terms, and can send back what it has read', async () => {
  const partnerId = await addPartner(app);
  const admin = await signedInAs(app, 'ADMIN', { partnerId });
  const url = `/v1/partners/${partnerId}`;
  const bad = {
    address: { country: 'DE', zipcode: 'AB1' },
    phone: '+49 1234567890123456789',
    homepage: 'javascript:alert(1)',
    gln: '4012345000008',
  };
  expect(faultsOf(await admin.patch(url, bad))).toEqual({
    '/address/zipcode': 'invalid_postcode',
    '/phone': 'invalid_phone',
    '/homepage': 'invalid_url',
    '/gln': 'invalid_gln',
    '/termsAccepted': 'terms_not_accepted',
  });

  const contact = { firstname: 'Erika', lastname: 'Muster' };
  const good = {
    address: { country: 'DE', city: 'Hamburg' },
    homepage: 'example.com',
    salestaxid: '136 695 976',
    gln: '4012345000009',
    contact,
  };
  const { body } = await admin.patch(url, { ...good, termsAccepted: true });
  expect(body).toMatchObject({
    address: { lat: expect.closeTo(53.55, 0) },
    homepage: 'https://example.com',
    salestaxid: 'DE136695976',
    contact,
    termsAcceptedAt: expect.any(String),
  });
  const promoted = { ...body, approval: 'REJECTED', relations: [{ ...body.relations[0], erpusage: 'RCSP_GOLD' }] };
  expect((await admin.patch(url, { ...promoted, termsAccepted: true })).body).toMatchObject({
    approval: 'APPROVED',
    relations: body.relations,
  });
  expect(await app.db.selectFrom('changes').select('fields').where('partnerId', '=', partnerId).execute()).toEqual([
    { fields: ['city', 'homepage', 'salestaxid', 'gln', 'contact'] },
  ]);
  expect(faultsOf(await staff.patch(url, { address: { country: 'AT' } }))).toEqual({
    '/salestaxid': 'vat_country_mismatch',
  });
});

test('staff create a partner, and its certification follows the tier unless they give an end', async () => {
  const form = { displayname: 'Fresh', address: { country: 'DE' } };
  const relation = { erpnumber: 'E-1', erpusage: 'RCSP', certifiedOn: '2024-05-04' };
  const { body } = await staff.post('/v1/partners', { ...form, relation });
  expect(body).toMatchObject({ approval: 'APPROVED', relations: [{ certifiedUntil: '2026-05-04' }] });
  expect(faultsOf(await staff.post('/v1/partners', { ...form, relation }))).toEqual({
    '/relation/erpnumber': 'erp_number_taken',
  });
  expect((await staff.get('/v1/partners', { q: 'fresh' })).body.total).toBe(1);

  const change = (patch) => staff.patch(`/v1/partners/${body.id}/brands/default`, patch);
  const ends = [];
  for (const patch of [
    { erpusage: 'AD' },
    { certifiedUntil: '2027-01-31' },
    { erpusage: 'PP' },
    { certifiedUntil: null },
    { certifiedOn: null },
  ]) {
    ends.push((await change(patch)).body.certifiedUntil);
  }
  expect(ends).toEqual(['2024-12-30', '2027-01-31', '2027-01-31', '2024-12-30', null]);

  const outsider = await addUser(app, 'ADMIN', { partnerId: body.id });
  expect(
    faultsOf(
      await change({
        erpusage: 'TIN',
        accountManagerID: outsider.id,
        certifiedOn: '2999-01-01',
        certifiedUntil: '2020-01-01',
      }),
    ),
  ).toEqual({
    '/erpusage': 'unknown_code',
    '/accountManagerID': 'not_brand_staff',
    '/certifiedOn': 'future_date',
    '/certifiedUntil': 'ends_before_start',
  });
});

test("a shared partner has a relation with each brand, and staff reach only their own brand's", async () => {
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const partnerId = await addPartner(app);
  await addStores(app, [{ partnerId, name: 'Shared' }]);
  const url = `/v1/partners/${partnerId}`;
  const ofBoth = await signedInAs(app, 'RMANUFCT', { brandIds: [app.brand.id, other.id] });
  const ofOther = await signedInAs(app, 'RMANUFCT', { brandIds: [other.id] });
  for (const client of [staff, ofOther])
    expect((await client.post(`${url}/brands`, { brand: 'other' })).status).toBe(404);

  const manager = await signedInAs(app, 'KAM', { brandIds: [app.brand.id, other.id] });
  expect((await ofBoth.post(`${url}/brands`, { brand: 'other', accountManagerID: manager.user.id })).status).toBe(201);
  expect(await namesFound(app, { brand: 'other' })).toEqual(['Shared']);
  const brandsSeenBy = async (client) => (await client.get(url)).body.relations.map(({ brand }) => brand);
  expect(await Promise.all([ofBoth, staff, ofOther, manager].map(brandsSeenBy))).toEqual([
    ['default', 'other'],
    ['default'],
    ['other'],
    ['other'],
  ]);

  expect((await staff.patch(`${url}/brands/other`, { active: false })).status).toBe(404);
  await ofOther.patch(`${url}/brands/other`, { active: false });
  expect(await namesFound(app, { brand: 'other' })).toEqual([]);
  expect(await namesFound(app)).toEqual(['Shared']);
});
