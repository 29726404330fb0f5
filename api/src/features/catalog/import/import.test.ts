import { afterAll, beforeAll, expect, test } from 'vitest';
import { createBrand } from '../../../core/brands.ts';
import { type Installation, openInstallation } from '../../../testing/installation.ts';
import { signedInAs, unique } from '../../../testing/users.ts';
import { workbook } from '../../../testing/workbook.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

/** An empty catalog, and its brand's administrator. */
async function catalog() {
  const brand = await app.transaction((tx) => createBrand(tx, unique('brand'), 'Brand'));
  const staff = await signedInAs(app, 'RMANUFCT', { brandIds: [brand.id] });
  return {
    staff,
    load: async (file, query) => (await staff.post('/v1/products/import', Buffer.from(file), query)).body,
    products: async () => (await staff.get('/v1/products', { sortOrder: 'ID_ASC' })).body.list,
    paths: async () => (await staff.get('/v1/classes-of-goods')).body.list.map(({ path }) => path),
  };
}

const codesOf = (remarks) => remarks.map(({ row, code }) => `${row} ${code}`);

test('a preview stores nothing and tells what the import then does; a second import changes nothing', async () => {
  const { load, products, paths } = await catalog();
  const file = `Name,Family,Watts,EAN,SKU,Category,Price
Alpha 405,Alpha,405,4006381333931,A-405,Panels > Alpha,99
Alpha 405+,Alpha,410,,,panels / alpha,109
Cable,,,,,Parts,5`;

  const preview = await load(file, { dryRun: true });
  expect(preview).toMatchObject({
    created: 3,
    newClasses: ['Panels', 'Panels > Alpha', 'Parts'],
    unusedColumns: ['Price'],
  });
  expect([await products(), await paths()]).toEqual([[], []]);

  expect(await load(file)).toEqual(preview);
  expect(await products()).toMatchObject([
    { name: 'Alpha 405', family: 'Alpha', watts: 405, ean: '4006381333931', articleNumber: 'A-405' },
    { name: 'Alpha 405+', classPath: 'Panels > Alpha' },
    { name: 'Cable', classPath: 'Parts', watts: null },
  ]);
  expect(await load(file)).toMatchObject({ created: 0, updated: 0, unchanged: 3, newClasses: [], preview: [] });
});

test.each([
  'Bezeichnung;Artikel-Nr.;Familie;Leistung (Wp);EAN;Warengruppe',
  'Productnaam;Artikelnummer;Productfamilie;Vermogen;Streepjescode;Productgroep',
  'Désignation;Référence;Gamme;Puissance [W];Code EAN;Catégorie',
  'Nome prodotto;Codice articolo;Famiglia;Potenza;Codice a barre;Categoria',
  'Nombre;Número de artículo;Familia;Potencia;Código de barras;Categoría',
  'Nazwa produktu;Nr artykułu;Rodzina;Moc;Kod EAN;Grupa towarowa',
  '製品名;品番;シリーズ;出力（W）;JANコード;分類',
])('the headers %s are understood, below a title', async (header) => {
  const { load } = await catalog();
  const { preview } = await load(`\ufeffList 2026\r\n\r\n${header}\r\nOne, black;007;Alpha;405;96385074;Panels\r\n`);
  const read = { name: 'One, black', articleNumber: '007', family: 'Alpha', watts: 405, ean: '96385074' };
  expect(preview).toEqual([{ row: 4, action: 'CREATED', ...read, classPath: 'Panels' }]);
});

test('each bad row is named with its cause, and the good ones are stored', async () => {
  const { load, products, paths } = await catalog();
  const report = await load(`name;ean;article number;watts;class;image
Good;4006381333931;ab12;;;

Mangled;4.00638E+12;;;Never;
Mangled in German;4,00638E+12;6.93217E+12;;;
Typo;4006381333932;;;;
Twin;; AB12;;;
Thief;4006381333931;other;;;
;;nameless;;;
Deep;;;;a>b>c>d>e>f;
Lost its zero;36000291452;;;;photo.jpg
${'x'.repeat(201)};;;;;
Shifted;;;;;;cell`);

  expect(codesOf(report.rejected)).toEqual([
    '4 digits_lost',
    '5 digits_lost',
    '5 digits_lost',
    '6 invalid_ean',
    '7 duplicate',
    '8 ean_in_use',
    '9 name_missing',
    '10 class_too_deep',
    '12 too_long',
    '13 extra_cells',
  ]);
  expect(report.rejected[0].reason).toMatch(/^ean "4.00638E\+12" has lost digits: a spreadsheet .* as text/);
  expect(report.rejected[4].reason).toBe('article number "AB12" names the same product as row 2.');
  expect(codesOf(report.warnings)).toEqual(['11 zero_restored', '11 invalid_image']);
  expect(await products()).toMatchObject([{ name: 'Good' }, { ean: '036000291452', image: null }]);
  expect(await paths()).toEqual([]);
});

test.each([
  ['Power', { '405 Wp': 405, '405,0': 405, '1 200': 1200, '1.200,00': 1200, '8,2 kW': 8200, '４０５': 405 }],
  ['Power', { '1,200': 'watts_ambiguous', '275.31': 'invalid_watts', '-5': 'invalid_watts', lots: 'invalid_watts' }],
  ['Power (kWp)', { '0.405': 405, '1,005': 1005, '600 W': 600 }],
])('watts under the header %s are read, or refused but never guessed', async (header, cells) => {
  const { load } = await catalog();
  const rows = Object.keys(cells).map((cell, index) => `P${index};${cell}`);
  const { preview, rejected } = await load([`name;${header}`, ...rows].join('\n'), { dryRun: true });
  expect([...preview.map(({ watts }) => watts), ...rejected.map(({ code }) => code)]).toEqual(Object.values(cells));
});

test('a later file finds products by number, else by name, and its empty cells change nothing', async () => {
  const { load, products } = await catalog();
  await load('name,sku,ean,family\nOne,1,4006381333931,A\nTwo,,96385074,A\nThree,,,A\nTwin,t1,,\nTwin,t2,,');
  const report = await load(
    'name,sku,ean,family\nUno,1,036000291452,\n,,00000096385074,B\nthree,3,4006381333931,\nTwin,,,B',
  );
  expect([report.updated, codesOf(report.rejected)]).toEqual([3, ['5 name_ambiguous']]);
  expect((await products()).slice(0, 3)).toMatchObject([
    { name: 'Uno', ean: '036000291452', family: 'A' },
    { name: 'Two', ean: '96385074', family: 'B' },
    { articleNumber: '3', ean: '4006381333931' },
  ]);
});

test('classes are found in any language and by a name that only one has, and an export imports back unchanged', async () => {
  const { staff, load, products } = await catalog();
  await staff.post('/v1/classes-of-goods', { names: { en: 'TV / Audio', de: 'Ton' } });
  const { rejected, newClasses } = await load(
    'name,class,sku\nA,Ton > Parts,001\n=B,parts,\nC,Kitchen › Parts,\nD,Parts,\nE,TV / Audio,',
  );
  expect([codesOf(rejected), newClasses]).toEqual([
    ['5 class_ambiguous'],
    ['Ton > Parts', 'Kitchen', 'Kitchen > Parts'],
  ]);
  expect((await products())[1]).toMatchObject({ name: '=B', classPath: 'TV / Audio > Parts' });

  for (const format of ['csv', 'xlsx']) {
    const { bytes } = await staff.get('/v1/products', { format });
    expect(await load(bytes)).toMatchObject({ created: 0, updated: 0, unchanged: 4, rejected: [] });
  }
});

test("a workbook's numbers keep every digit", async () => {
  const { load } = await catalog();
  const sheet = [
    ['Model', 'EAN', 'Watts'],
    ['Alpha', 4006381333931, 405],
  ];
  expect((await load(workbook([sheet]))).preview).toMatchObject([{ ean: '4006381333931', watts: 405 }]);
});

test('the same large file, sent twice at once, creates each product once', async () => {
  const { load } = await catalog();
  const file = ['name,family', ...Array.from({ length: 1200 }, (_, index) => `Product ${index},F`)].join('\n');
  const reports = await Promise.all([load(file), load(file)]);
  expect(reports.map(({ created }) => created).sort()).toEqual([0, 1200]);
});

test('a file that names no product, or too many, is refused as a whole', async () => {
  const { load } = await catalog();
  expect(await load('Colour,Price\nred,5')).toMatchObject({
    code: 'no_product_column',
    detail: expect.stringContaining('"Colour"'),
  });
  expect((await load(`name\n${'x\n'.repeat(20_001)}`)).code).toBe('file_too_large');
});
