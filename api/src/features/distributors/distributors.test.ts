import { afterAll, beforeAll, expect, test } from 'vitest';
import { addProjectRows, solarBrand } from '../../testing/deliveries.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';

const URL = '/v1/solar/distributors';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

const names = async (client, query, path = URL) => (await client.get(path, query)).body.list.map(({ name }) => name);
const defaultOf = async (client) => (await client.get(`${URL}/default`)).body.distributor?.name;

test('installers choose a default among those of a country, and lose it when it is archived', async () => {
  const { staff, installer } = await solarBrand(app);
  const roofer = await installer();
  const { body: north } = await staff.post(URL, { name: 'North', countries: ['de', 'AT', 'DE'] });
  await staff.post(URL, { name: 'South', countries: ['AU'] });
  expect(north.countries).toEqual(['AT', 'DE']);
  expect((await staff.post(URL, { name: 'NORTH', countries: ['CH'] })).body.code).toBe('distributor_exists');
  expect(await names(roofer, { country: 'AT' })).toEqual(['North']);

  await roofer.put(`${URL}/default`, { distributorID: north.id });
  expect(await defaultOf(roofer)).toBe('North');
  await staff.patch(`${URL}/${north.id}`, { ...north, status: 'ARCHIVED' });
  expect([await names(roofer), await defaultOf(roofer)]).toEqual([['South'], undefined]);
  expect((await roofer.put(`${URL}/default`, { distributorID: north.id })).body.code).toBe('unknown_distributor');
});

test('a proposal serves its installer alone, until staff list it', async () => {
  const { staff, installer } = await solarBrand(app);
  const [roofer, rival] = [await installer('Roofer'), await installer()];
  const propose = async (client, name) => (await client.post(`${URL}/proposals`, { name })).body;
  const proposed = await propose(roofer, 'Müller Solar');
  expect(proposed).toMatchObject({ status: 'PROPOSED', countries: ['DE'], proposedBy: { name: 'Roofer' } });
  expect((await propose(roofer, 'mueller solar')).id).toBe(proposed.id);
  expect((await roofer.put(`${URL}/default`, { distributorID: proposed.id })).status).toBe(200);

  expect(await names(rival)).toEqual([]);
  expect(await names(staff, { installerID: rival.partnerId })).toEqual([]);
  expect((await rival.get(`${URL}/${proposed.id}`)).status).toBe(404);
  expect((await rival.put(`${URL}/default`, { distributorID: proposed.id })).status).toBe(422);

  await staff.patch(`${URL}/${proposed.id}`, { status: 'LISTED' });
  expect(await propose(rival, 'Müller Solar')).toMatchObject({ id: proposed.id, proposedBy: null });

  const rejected = await propose(roofer, 'Nonsense');
  expect(await names(staff, { sortOrder: 'STATUS_ASC' })).toEqual(['Nonsense', 'Müller Solar']);
  await staff.patch(`${URL}/${rejected.id}`, { status: 'ARCHIVED' });
  expect([await names(roofer), await names(rival, { status: 'ARCHIVED' })]).toEqual([['Müller Solar'], []]);
});

test('merging moves countries, defaults, links and projects', async () => {
  const { brandId, staff, installer, distributor } = await solarBrand(app);
  const [roofer, north] = [await installer('Roofer'), await distributor('North')];
  const { id } = (await roofer.post(`${URL}/proposals`, { name: 'Nroth', country: 'PL' })).body;
  await roofer.put(`${URL}/default`, { distributorID: id });
  await staff.put(`${URL}/${id}/installers/${roofer.partnerId}`);
  const projectId = await addProjectRows(app, {
    brandId,
    installerId: roofer.partnerId,
    distributorId: id,
    status: 'CONCEPT',
  });

  expect((await staff.post(`${URL}/${north.id}/merge`, { targetID: id })).body.code).toBe('invalid_merge_target');
  const { body } = await staff.post(`${URL}/${id}/merge`, { targetID: north.id });
  expect(body).toMatchObject({ countries: ['DE', 'PL'], installerCount: 1 });
  expect([await names(staff), await defaultOf(roofer)]).toEqual([['North'], 'North']);
  const project = app.platform.db.selectFrom('projects').select('distributorId').where('id', '=', projectId);
  expect(await project.execute()).toEqual([{ distributorId: north.id }]);
});

test("a distributor's user sees only the installers linked to them", async () => {
  const { staff, installer, distributor } = await solarBrand(app);
  const [roofer, north, south] = [await installer('Roofer'), await distributor('North'), await distributor('South')];
  const link = `${URL}/${north.id}/installers/${roofer.partnerId}`;
  await staff.put(link);
  expect(await names(north, { own: true })).toEqual(['North']);
  expect(await names(north, {}, `${URL}/installers`)).toEqual(['Roofer']);
  expect(await names(south, { distributorID: north.id }, `${URL}/installers`)).toEqual([]);
  await staff.delete(link);
  expect(await names(north, {}, `${URL}/installers`)).toEqual([]);
  expect((await staff.patch(`${URL}/${south.id}`, { partnerID: north.partnerId })).body.code).toBe('partner_in_use');
});

test('an import adds names and countries, names bad rows, and can be repeated', async () => {
  const { staff, distributor } = await solarBrand(app);
  await distributor('North');
  const file = Buffer.from(
    'Liste\r\nGroßhändler;Länder\r\nnorth;Österreich, CH\r\nEast;PL CZ\r\nEast;日本\r\nLost;Atlantis\r\n;DE',
  );
  const load = async (bytes, query) => (await staff.post(`${URL}/import`, bytes, query)).body;
  const preview = await load(file, { dryRun: true });
  expect(preview.rejected.map(({ row, code }) => `${row} ${code}`)).toEqual(['6 unknown_country', '7 missing']);
  expect(await names(staff)).toEqual(['North']);

  expect(await load(file)).toEqual(preview);
  expect((await staff.get(URL)).body.list).toMatchObject([
    { name: 'East', countries: ['CZ', 'JP', 'PL'] },
    { name: 'North', countries: ['AT', 'CH', 'DE'] },
  ]);
  const { bytes } = await staff.get(URL, { format: 'xlsx' });
  for (const again of [file, bytes]) expect(await load(again)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
});
