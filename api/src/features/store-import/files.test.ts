import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../platform/package-files.ts';
import { remark, report, storeLists } from '../../testing/store-lists.ts';
import { workbook } from '../../testing/workbook.ts';
import { createGoodsClass, createProduct } from '../catalog/write-catalog.ts';
import { writeHours } from '../opening-hours/write-hours.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';

const newList = storeLists();

describe('a store list', () => {
  it('lists the stores of the example at once', async () => {
    const list = await newList();
    const example = readFileSync(packagePath('examples/stores.csv'));
    expect(await list.import(example, { country: undefined })).toEqual(report({ created: 4 }));
    const [berlin, dresden, munich, boston] = await list.stores();
    expect(berlin).toMatchObject({
      erpNumber: '00101',
      partnerId: dresden.partnerId,
      partnerName: 'Example Solar',
      contractEnd: '2035-12-31',
      facets: { tier: 'RCSP_GOLD', categories: ['ELECTRO'], services: ['DELIVERYSERVICE', 'PHONEADVICE'] },
    });
    expect(dresden.hours.closedDates).toEqual(['12-24', '12-25', '12-26']);
    expect(munich).toMatchObject({ precision: 'city', homepage: 'https://example.org', categories: ['ROOFER'] });
    expect(boston).toMatchObject({ timeZone: 'America/New_York', card: { zipcode: '02134' } });
    expect(await list.importForPerson(example)).toContain('0 created, 0 updated, 4 unchanged');
  });

  it('may have decimal commas', async () => {
    const list = await newList();
    const file = 'name;lat;lng\nMüller, Solar;44,567;4,835';
    expect(await list.import(file, { country: 'FR' })).toEqual(report({ created: 1 }));
    expect(await list.stores()).toMatchObject([{ name: 'Müller, Solar', lat: 44.567, lng: 4.835 }]);
  });

  it('is the same with a BOM, a title, blank rows and CRLF, and rows keep their numbers', async () => {
    const list = await newList();
    await list.import('name,city\nA,Berlin\nB,Hamburg');
    expect(
      await list.import('\ufeffOur dealers\r\n\r\nname,city\r\nA,Berlin\r\n\r\n,\r\nB,Hamburg\r\n,Bonn\r\n'),
    ).toEqual(report({ unchanged: 2, rejected: [remark(8, 'name is missing')] }));
  });

  it('gets back the zero of a postcode that a workbook holds as a number', async () => {
    const list = await newList();
    await list.import(
      workbook([
        [
          ['Name', 'PLZ', 'Ort'],
          ['A', 1067, 'Dresden'],
        ],
      ]),
    );
    expect(await list.stores()).toMatchObject([{ card: { zipcode: '01067' } }]);
  });

  it.each([
    ['Händlername;Straße;Nr.;PLZ / Ort;Land', 'A;Weg;5;01067 Dresden;Deutschland'],
    ['NAAM;straat;huisnummer;postcode;plaats;land', 'A;Weg;5;D-01067;Dresden;Duitsland'],
    ['店舗名,番地,号,郵便番号,市区町村,国', 'A,Weg,5,01067,Dresden,ドイツ'],
    ['Nazwa,Ulica,Nr domu,Miejscowość,Kraj', 'A,Weg,5,01067 Dresden,DEU'],
  ])('may have the headers %s', async (...lines) => {
    const list = await newList();
    expect(await list.import(lines, { country: undefined })).toEqual(report({ created: 1 }));
    expect(await list.stores()).toMatchObject([
      { name: 'A', street: 'Weg', nr: '5', zipcode: '01067', city: 'Dresden', country: 'DE' },
    ]);
  });

  it('may have a column for each weekday', async () => {
    const list = await newList();
    await list.import('Name;Ort;Mo;Di;Mittwoch;Sa;So\nA;Bonn;9-18;9-18;9-12, 14-18;nach Absprache;geschlossen');
    expect(writeHours((await list.stores())[0].hours)).toBe(
      'Mo-Tu 09:00-18:00; We 09:00-12:00,14:00-18:00; Sa: nach Absprache',
    );
  });

  it('may be GeoJSON, whose coordinates can show the country', async () => {
    const list = await newList();
    const feature = (properties, type, coordinates) => ({
      type: 'Feature',
      properties,
      geometry: { type, coordinates },
    });
    const features = [
      { ...feature({ title: 'A', location: 'Marktplatz', services: ['Delivery'] }, 'Point', [11.54, 48.12]), id: 7 },
      feature({ title: 'B', address: { city: 'München' } }, 'Polygon', [
        [
          [11.5, 48.1],
          [11.52, 48.12],
          [11.5, 48.12],
        ],
      ]),
      { type: 'Feature', properties: { title: 'C' }, geometry: null },
    ];
    expect(await list.import(JSON.stringify({ type: 'FeatureCollection', features }), { country: undefined })).toEqual(
      report({ created: 2, rejected: [remark(3, 'no usable coordinates')], warnings: [remark(0, 'it is DE')] }),
    );
    expect(await list.stores()).toMatchObject([
      { erpNumber: '7', street: 'Marktplatz', lat: 48.12, lng: 11.54, services: ['DELIVERYSERVICE'] },
      { city: 'München', lat: 48.11, lng: 11.51 },
    ]);
  });

  it('may have more cells than a statement has parameters', async () => {
    const list = await newList();
    const rows = Array.from(
      { length: 7000 },
      (_, n) => `${n},Store ${n},Weg,${n},10115,Berlin,${52.5 + n / 1e6},13.4,s${n}@example.com,Mo 09:00-18:00`,
    );
    expect(await list.import(['id,name,street,nr,zip,city,lat,lng,email,hours', ...rows])).toEqual(
      report({ created: 7000 }),
    );
    expect(await list.listedNames()).toHaveLength(7000);
  });
});

describe('columns', () => {
  it('are listed with the flags to use when they are unclear', async () => {
    const list = await newList();
    const file = 'Our list\nWho;Where;Colour\nA;Berlin;red';
    await expect(list.import(file)).rejects.toThrow(/"Who", "Where", "Colour".*--map name=/s);
    expect(await list.import(file, { map: ['name=Who', 'city=where'] })).toEqual(
      report({ created: 1, warnings: [remark(2, 'not used: "Colour"')] }),
    );
  });

  it.each([
    [{ map: ['nmae=name'] }, 'The fields are: id, name'],
    [{ map: ['name=Firm'] }, 'There is no column "Firm"'],
    [{ country: 'XY' }, 'not a country'],
    [{ country: undefined }, 'Add --country'],
    [{ brand: 'nope' }, 'no brand'],
    [{ file: packagePath('examples/none.csv') }, 'no such file'],
  ])('and flags such as %j are checked', async (args, message) => {
    await expect((await newList()).import('name,city\nA,Bonn', args)).rejects.toThrow(message);
  });
});

describe('cells', () => {
  it('keep IDs whole, explain a shortened one and name both rows of a duplicate', async () => {
    const list = await newList();
    const rows = ['00123,A,Bonn', '6.93217E+12,B,Bonn', ' ab12,C,Bonn', 'AB12,D,Bonn', '9,Müller, Solar,Bonn'];
    expect(await list.import(['id,name,city', ...rows])).toEqual(
      report({
        created: 2,
        rejected: [
          remark(3, 'spreadsheet program took it for a number'),
          remark(5, 'Rows 4 and 5'),
          remark(6, 'more cells'),
        ],
      }),
    );
    expect((await list.stores()).map(({ erpNumber }) => erpNumber)).toEqual(['00123', 'ab12']);
  });

  it('that are bad cost a warning, not the store', async () => {
    const list = await newList();
    const long = `https://example.com/${'a'.repeat(480)}`;
    const { warnings } = await list.import([
      'name,city,phone,email,homepage,hours,visible',
      '<img src=x onerror=alert(1)>,Bonn,12,nobody,javascript:alert(1),when sunny,maybe',
      `B,Bonn,n/a,-,${long},,no`,
    ]);
    expect(warnings).toEqual(['phone', 'email', 'javascript:', 'visible', 'when sunny'].map((text) => remark(2, text)));
    expect(await list.stores()).toMatchObject([
      { card: { phone: null, email: null, homepage: null }, hours: { times: [], note: 'when sunny' } },
      { homepage: long, card: null },
    ]);
  });

  it.each(['Australia/Sydney', 'America/Los_Angeles'])("give a workbook's dates in %s", async (zone) => {
    vi.stubEnv('TZ', zone);
    onTestFinished(() => vi.unstubAllEnvs());
    for (const [days, epoch1904] of [
      [43465, true],
      [44927, false],
    ]) {
      const list = await newList();
      const rows = [{ date: days }, days, '2023-01-01'].map((date, index) => [`Store ${index}`, 'Bonn', date]);
      await list.import(workbook([[['name', 'city', 'contract end'], ...rows]], { epoch1904 }));
      expect((await list.stores()).map(({ contractEnd }) => contractEnd)).toEqual(Array(3).fill('2023-01-01'));
    }
  });

  it('never guess the order of a date', async () => {
    const list = await newList();
    const { warnings } = await list.import('name,city,contractEnd\nA,Bonn,03/04/2025');
    expect(warnings).toEqual([remark(2, 'day or the month first')]);
    expect(await list.stores()).toMatchObject([{ contractEnd: null }]);
  });

  it('name terms and goods by code or in any language, and create the unknown ones once', async () => {
    const list = await newList();
    const [classId, productId] = await list.transaction(async (tx) => [
      await createGoodsClass(tx, list.brand.id, { names: { en: 'Kettles', de: 'Wasserkocher' } }),
      await createProduct(tx, list.brand.id, { name: 'Toaster', ean: '4000000000006' }),
    ]);
    await list.import([
      'name;city;categories;services;tier;products',
      'A;Bonn;Apotheke, books, Bike Café;livraison;Złoty;wasserkocher, 4000000000006',
      'B;Bonn;BIKE CAFE;Repair;Gold+;Mixer, toaster',
      'C;Bonn;;;;MIXER',
      'D;;Never used;;;Never sold',
    ]);
    const products = await list.db
      .selectFrom('products')
      .selectAll()
      .where('brandId', '=', list.brand.id)
      .orderBy('id')
      .execute();
    expect(products.map(({ name }) => name)).toEqual(['Toaster', 'Mixer']);
    expect((await list.stores()).map(({ facets }) => facets)).toMatchObject([
      {
        categories: ['BIKE_CAFE', 'BOOKS', 'PHARMACY'],
        services: ['DELIVERYSERVICE'],
        tier: 'RCSP_GOLD',
        classIds: [classId],
        productIds: [productId],
      },
      { categories: ['BIKE_CAFE'], services: ['REPAIR'], tier: 'GOLD_PLUS', productIds: [productId, products[1].id] },
      { productIds: [products[1].id] },
    ]);
    const { CATEGORY } = await loadVocabulary(list.db);
    expect([CATEGORY.get('BIKE_CAFE').names, CATEGORY.has('NEVER_USED')]).toEqual([{ en: 'Bike Café' }, false]);
  });
});
