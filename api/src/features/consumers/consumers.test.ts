import { afterAll, expect, test } from 'vitest';
import { openInstallation } from '../../testing/installation.ts';
import { newInstaller } from '../../testing/projects.ts';
import { signedInAs } from '../../testing/users.ts';
import { isSameOwner, ownerNamesOf } from './same-owner.ts';

const app = await openInstallation();
const installer = await newInstaller(app);
const staff = await signedInAs(app, 'SOLARMANUFCT');
afterAll(() => app.close());

function named(name) {
  const [firstname, lastname] = name.split('/');
  return lastname ? { person: { firstname: firstname || null, lastname } } : { company: name, person: {} };
}

test.each([
  ['Jon/Smyth', 'John/Smith', true],
  ['Anna/Berger', 'Anna/Novak', true],
  ['Berger/Anna', 'Anna/Berger', true],
  ['/Müller', 'Eva/Mueller-Roth', true],
  ['Linden Bau', 'Lindenbau GmbH', true],
  ['Anna/Berger', 'Tom/Novak', false],
  ['Li/Wu', 'Bo/Ma', false],
  ['Anna/Berger', 'Harbour Holdings Ltd', false],
  ['Linden GmbH', 'Wiesen GmbH', false],
  ['/***', 'Anna/Berger', false],
])('%s and %s are the same owner: %s', (before, after, verdict) => {
  expect(isSameOwner(ownerNamesOf(named(before)), ownerNamesOf(named(after)))).toBe(verdict);
});

test("an installer corrects the owner's name, but reaches another owner neither at once nor in steps", async () => {
  const project = await installer.register({ consumer: named('Anna/Berger') });
  const { consumerID } = project.consumer;
  const rename = (name, client = installer) => client.put(`/v1/consumers/${consumerID}`, named(name));
  const certificates = app.db.selectFrom('certificates').select('owner').where('projectId', '=', project.id);
  const owner = async () => (await certificates.where('status', '=', 'VALID').executeTakeFirstOrThrow()).owner.name;

  const atOnce = { consumer: { consumerID, ...named('Tom/Novak') } };
  expect((await installer.patch(`/v1/solar/projects/${project.id}`, atOnce)).body.code).toBe('other_owner');
  expect((await installer.post('/v1/solar/projects', { name: 'Draft', ...atOnce })).body.code).toBe('other_owner');
  expect((await rename('Anna/Novak')).status).toBe(200);
  expect((await rename('Tom/Novak')).body).toMatchObject({ status: 409, code: 'other_owner' });
  expect(await owner()).toBe('Anna Novak');

  expect((await rename('Tom/Nowak', staff)).status).toBe(200);
  expect((await rename('Tom/Novak')).status).toBe(200);
  expect(await owner()).toBe('Tom Novak');
  await staff.post('/v1/solar/projects/reverse', { ids: [project.id] });
  expect((await rename('Eva/Roth')).status).toBe(200);
});

test("a customer has work phones, and a VAT number that fits the address's country", async () => {
  const phones = { phonework: '030 23125001', phonemobilework: '0171 3920001' };
  const add = (salestaxid, country) =>
    installer.post('/v1/consumers', { company: 'Linden Bau', salestaxid, person: { ...phones, address: { country } } });

  expect((await add('DE136695976', 'DE')).body.person).toMatchObject(phones);
  expect((await add('DE136695977', 'DE')).body.errors).toMatchObject([{ pointer: '/salestaxid', code: 'invalid_vat' }]);
  expect((await add('DE136695976', 'AT')).body.errors).toMatchObject([{ code: 'vat_country_mismatch' }]);
  expect((await add('12-3456789', 'US')).status).toBe(201);
});
