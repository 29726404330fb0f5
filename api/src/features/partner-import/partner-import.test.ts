import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { importerOf } from '../../testing/store-imports.ts';
import { namesFound } from '../../testing/stores.ts';
import { addPartner, signedInAs, unique } from '../../testing/users.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let brand: { id: number; slug: string };

beforeAll(async () => {
  app = await openInstallation();
  app.setTime('2030-06-15T12:00:00Z');
});
beforeEach(async () => {
  brand = await app.transaction((tx) => createBrand(tx, unique('brand'), 'Brand'));
  staff = await signedInAs(app, 'RMANUFCT', { brandIds: [brand.id] });
});
afterAll(() => app.close());

const bytes = (lines) => Buffer.from(lines.join('\n'));
const upload = async (lines, query) => (await staff.post('/v1/partners/import', bytes(lines), query)).body;
const partners = async () => (await staff.get('/v1/partners', { sortOrder: 'ID_ASC' })).body.list;
const codes = (remarks) => remarks.map(({ row, code }) => `${row} ${code}`);

const LIST = [
  'Partnerliste 2030',
  '',
  'Kundennummer;Firma;PLZ;Ort;Land;USt-IdNr.;Partnerstatus;Zertifiziert am;Notiz',
  '007;Müller, Solar;1067;Dresden;Deutschland;136 695 976;Gold;04.05.2029;x',
  '008;Wien Energie;1110;Wien;A;;AD;1. März 2030;',
];

test('a preview changes nothing, the import does what it showed, and a repeat does nothing', async () => {
  const preview = await upload(LIST, { dryRun: true });
  expect(preview).toMatchObject({ created: 2, rejected: [], warnings: [], unusedColumns: ['Notiz'] });
  expect(await partners()).toEqual([]);
  expect(await upload(LIST)).toEqual(preview);
  expect(await partners()).toMatchObject([
    {
      displayname: 'Müller, Solar',
      address: { zipcode: '01067', country: 'DE', lat: expect.closeTo(51, 0) },
      salestaxid: 'DE136695976',
      relation: { erpnumber: '007', erpusage: 'RCSP_GOLD', certifiedUntil: '2031-05-04' },
    },
    { address: { country: 'AT' }, relation: { erpusage: 'AD', certifiedUntil: '2030-12-30' } },
  ]);
  expect(await upload(LIST)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });
});

test('an edit survives until its cell changes, and an export imports back unchanged', async () => {
  await upload(LIST);
  const [{ id }] = await partners();
  await staff.patch(`/v1/partners/${id}/brands/${brand.slug}`, { certifiedOn: '2030-06-01' });
  expect(await upload(LIST)).toMatchObject({ updated: 0 });
  const report = await upload(LIST.map((line) => line.replace('04.05.2029', '10.06.2030')));
  expect(report.changes).toMatchObject([{ partnerID: id, fields: ['certifiedOn'], certifiedUntil: '2032-06-10' }]);
  expect(codes(report.warnings)).toEqual(['4 edited_since']);

  await staff.post('/v1/partners', { displayname: '=Twin', address: { country: 'DE' }, phone: '+49 30 23125000' });
  await staff.post('/v1/partners', { displayname: '=Twin', address: { country: 'DE' } });
  for (const format of ['csv', 'xlsx']) {
    const file = (await staff.get('/v1/partners', { format })).bytes;
    expect((await staff.post('/v1/partners/import', file)).body).toMatchObject({
      unchanged: 4,
      rejected: [],
      warnings: [],
    });
  }
});

test("rows find the store import's partners by name, store number or VAT number, and expiry unlists them", async () => {
  const stores = [
    'id,name,partner,lat,lng',
    'S1,North,Sun Chain,52.52,13.4',
    'S2,South,Sun Chain,52.51,13.4',
    'S3,Lone,,52.5,13.4',
  ];
  await (await importerOf({ ...app, brand })).import(stores);
  await addPartner(app, { name: 'Taxed', company: { salestaxid: 'DE136695976' } }, brand.id);
  const file = [
    'ERP number,Partner,VAT ID,Certified until',
    'P9,SUN CHAIN,,2030-01-01',
    'S3,Lone Ltd,,2031-01-01',
    ',,de136695976,2032-01-01',
  ];

  expect(await upload(file)).toMatchObject({ created: 0, updated: 3, rejected: [] });
  expect(
    (await partners()).map(
      ({ displayname, relation }) => `${displayname} ${relation.erpnumber} ${relation.certifiedUntil}`,
    ),
  ).toEqual(['Sun Chain P9 2030-01-01', 'Lone S3 2031-01-01', 'Taxed null 2032-01-01']);
  expect(await namesFound(app, { brand: brand.slug })).toEqual(['Lone']);
  expect(await upload(file)).toMatchObject({ unchanged: 3 });
});

test('namesakes are told apart by place, and an unapproved sign-up gains nothing from its name', async () => {
  await addPartner(app, { name: 'Solar', approval: 'PENDING' }, brand.id);
  const file = ['Name,City,Tier', 'Solar,Berlin,Gold', 'Solar,Hamburg,Silver', 'solar,Berlin,AD', 'Solar,,AD'];
  for (const totals of [{ created: 2 }, { unchanged: 2 }]) {
    const report = await upload(file, { country: 'DE' });
    expect(report).toMatchObject(totals);
    expect(codes(report.rejected)).toEqual(['4 duplicate', '5 ambiguous_partner']);
  }
});

test('a bad status or date costs its row, and a bad contact detail only itself', async () => {
  const report = await upload([
    'ERP,Name,Country,Status,Certified on,Valid until,E-mail,VAT',
    '1,A,DE,Gold,03/04/2025,,,',
    '2,B,DE,Glod,soon,,,',
    '3,C,DE,,2031-01-01,,,',
    '4,D,DE,,2029-01-01,2028-01-01,,',
    '6.93217E+12,E,DE,,,,,',
    '6,,DE,,,,,',
    '7,G,,,,,,',
    '8,H,DE,,,,nobody,ATU13585627',
  ]);
  expect(codes(report.rejected)).toEqual([
    '2 ambiguous_date',
    '3 unknown_tier',
    '3 invalid_date',
    '4 future_date',
    '5 ends_before_start',
    '6 lost_digits',
    '7 name_missing',
    '8 country_missing',
  ]);
  expect(report.warnings.map(({ column }) => column)).toEqual(['VAT', 'E-mail']);
  expect(await partners()).toMatchObject([{ displayname: 'H', email: null, salestaxid: null }]);
});

test.each([
  'Bedrijfsnaam,Land,Partnerstatus,Gecertificeerd op',
  'Société,Pays,Statut,Date de certification',
  'Azienda,Paese,Livello,Data di certificazione',
  'Empresa,País,Nivel,Fecha de certificación',
  'Nazwa firmy,Kraj,Poziom,Data certyfikacji',
  '会社名,国,ステータス,認定日',
])('the headers %s are understood', async (header) => {
  expect((await upload([header, 'Sol,JP,Gold,2030/01/02'], { dryRun: true })).changes).toMatchObject([
    { displayname: 'Sol', erpusage: 'RCSP_GOLD', certifiedUntil: '2032-01-02' },
  ]);
});

test('unknown headers are reported, and can be mapped', async () => {
  const file = ['Who,Medal', 'Sol,Gold'];
  expect(await upload(file)).toMatchObject({ headers: ['Who', 'Medal'], rejected: [{ code: 'columns_unclear' }] });
  expect((await upload(file, { map: 'colour=Medal' })).code).toBe('invalid_input');
  expect((await upload(file, { country: 'DE', map: ['displayname=Who', 'erpusage=B'] })).changes).toMatchObject([
    { erpusage: 'RCSP_GOLD' },
  ]);
});
