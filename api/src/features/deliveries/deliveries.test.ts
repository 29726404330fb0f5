import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { saveSetting } from '../../core/settings.ts';
import { ALPHA_EAN, addProjectRows, solarBrand } from '../../testing/deliveries.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { workbook } from '../../testing/workbook.ts';
import { projectSettings } from '../projects/settings.ts';

const URL = '/v1/solar/deliveries';
const FILE = `Order,Delivery,Date,Pallet,Serial,Model,PMax
O1,D1,2026-05-04,P1,A1,Alpha 405,405.5
O1,D1,2026-05-04,P1,A2,Alpha 405,
O1,D1,2026-05-04,P2,A3,Alpha 405,406
O1,D2,2026-06-01,,T1,t-370,371`;

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

const load = async (client, file, query) => (await client.post(`${URL}/import`, Buffer.from(file), query)).body;
const panels = async (client, query) => (await client.get(`${URL}/panels`, query)).body.list;
const serials = async (client, query) => (await panels(client, query)).map(({ serialNumber }) => serialNumber);
const deliveries = async (client, query) => (await client.get(URL, { sortOrder: 'DELIVERY_ASC', ...query })).body.list;
const codesOf = (remarks) => remarks.map(({ row, code }) => `${row} ${code}`);
const outline = (nodes) =>
  nodes.map(({ number, children }) => number + (children.length ? `(${outline(children)})` : '')).join(' ');

describe('importing', () => {
  test('a preview tells what the import then does; the same file or its report again changes nothing', async () => {
    const { staff } = await solarBrand(app);
    const preview = await load(staff, FILE, { dryRun: true });
    expect([preview.created, await deliveries(staff)]).toEqual([4, []]);
    expect(await load(staff, FILE)).toEqual(preview);
    expect(await deliveries(staff)).toMatchObject([
      { deliveryNumber: 'D1', deliveredOn: '2026-05-04', palletCount: 2, panelCount: 3, distributor: null },
      { deliveryNumber: 'D2', palletCount: 0, panelCount: 1 },
    ]);
    const report = async (format) => (await staff.get(`${URL}/panels`, { orderERP: 'O1', format })).bytes;
    for (const file of [FILE, await report('csv'), await report('xlsx')]) {
      expect(await load(staff, file)).toMatchObject({ created: 0, updated: 0, unchanged: 4, rejected: [] });
    }
  });

  test('serials stay whole, and each bad row is named with its cause', async () => {
    const { staff } = await solarBrand(app);
    const { rejected } = await load(
      staff,
      `serial;ean;model;pmax;date
00123;${ALPHA_EAN};;;
6.93217E+12;${ALPHA_EAN};;;
 ab12;${ALPHA_EAN};;;
AB12;${ALPHA_EAN};;;
;${ALPHA_EAN};;;
C1;;;;
C2;96385074;Alpha 405;;
C3;${ALPHA_EAN};TwinPeak 370;;
C4;;Alpha 405;0,405;
C5;;Alpha 405;;03/04/2025
C6;;Alpha 405;405;;shifted`,
    );
    expect(codesOf(rejected)).toEqual([
      '3 digits_lost',
      '5 duplicate',
      '6 missing',
      '7 model_missing',
      '8 unknown_product',
      '9 model_mismatch',
      '10 invalid_measurement',
      '11 date_order_unclear',
      '12 extra_cells',
    ]);
    expect(rejected[0].reason).toContain('a spreadsheet program took it for a number');
    expect(rejected[1].reason).toBe('serial "AB12" is the same serial as in row 4.');
    expect(await serials(staff, { serialNumber: '*' })).toEqual(['00123', 'ab12']);
    expect((await load(staff, 'Colour,Price\nred,5')).code).toBe('no_serial_column');
  });

  test('headers in each language, and those of the template, are understood', async () => {
    const { staff } = await solarBrand(app);
    const template = (await staff.get(`${URL}/template`)).bytes
      .toString()
      .trim()
      .replace(',EAN', '')
      .replaceAll(',', ';');
    for (const header of [
      template,
      'Auftrag;Lieferschein-Nr.;Lieferdatum;Palette;Seriennummer;Modultyp;Pmpp [W];Umpp [V];Impp [A]',
      'Ordernummer;Pakbonnummer;Leverdatum;Palletnummer;Serienummer;Model;Vermogen;Spanning;Stroom',
      'Commande;Bon de livraison;Date de livraison;Palette;N° de série;Modèle;Puissance;Tension;Courant',
      'Ordine;DDT;Data di consegna;Bancale;Matricola;Modello;Potenza;Tensione;Corrente',
      'Pedido;Albarán;Fecha de entrega;Palé;Número de serie;Modelo;Potencia;Tensión;Corriente',
      'Nr zamówienia;Nr dostawy;Data dostawy;Paleta;Numer seryjny;Model;Moc;Napięcie;Prąd',
      '注文番号;納品番号;納品日;パレット番号;シリアル番号;型式;最大出力;Vpm;Ipm',
    ]) {
      const file = `\ufeffList\r\n\r\n${header}\r\n01;02;4.5.2026;03;04;alpha-405;405,5 W;4,23E+01;9,586\r\n`;
      const numbers = { orderNumber: '01', deliveryNumber: '02', palletNumber: '03', serialNumber: '04' };
      expect((await load(staff, file, { dryRun: true })).preview, header).toEqual([
        { row: 4, ...numbers, deliveredOn: '2026-05-04', model: 'Alpha 405', pmax: 405.5, vpm: 42.3, ipm: 9.586 },
      ]);
    }
  });

  test('a workbook is read with chosen columns, and what was taken otherwise than written is told', async () => {
    const { staff, brandId } = await solarBrand(app);
    await app.transaction((tx) => saveSetting(tx, brandId, projectSettings.serialPrefixes, ['S:']));
    const sheet = [
      ['Code', 'EAN', 'Pallet', 'Date'],
      ['S:1', Number(ALPHA_EAN), 7, 44927],
      ['S:2', Number(ALPHA_EAN), 7, 44928],
      [6932170000123, Number(ALPHA_EAN)],
    ];
    const { warnings } = await load(staff, workbook([sheet]), { map: 'serialNumber=Code' });
    expect(codesOf(warnings)).toEqual(['2 prefix_removed', '3 other_date', '4 gap']);
    expect(await serials(staff, { serialNumber: '*' })).toEqual(['1', '2', '6932170000123']);
    expect(await panels(staff, { serialNumber: 's:2' })).toMatchObject([{ deliveredOn: '2023-01-01' }]);
  });

  test('7,000 rows of 10 columns, sent twice at once, are all imported once', async () => {
    const { staff } = await solarBrand(app);
    const rows = Array.from(
      { length: 7000 },
      (_, n) => `O,D,2026-05-04,P${Math.floor(n / 35)},S${n},${ALPHA_EAN},Alpha 405,405,42,9.6`,
    );
    const file = ['order,delivery,date,pallet,serial,ean,model,pmax,vpm,ipm', ...rows].join('\n');
    const [first, second] = await Promise.all([load(staff, file), load(staff, file)]);
    expect(first.created + second.created).toBe(7000);
    expect(await deliveries(staff)).toMatchObject([{ palletCount: 200, panelCount: 7000 }]);
  });

  test('a project whose serial was unknown is verified by its delivery', async () => {
    const { staff, brandId, alphaId, installer } = await solarBrand(app);
    const roofer = await installer();
    const project = { brandId, installerId: roofer.partnerId, productId: alphaId, serials: ['a1'], verified: false };
    const url = `/v1/solar/projects/${await addProjectRows(app, project)}/panels`;
    expect((await roofer.get(url)).body.list).toMatchObject([{ verified: false }]);
    await load(staff, FILE);
    expect((await roofer.get(url)).body.list).toMatchObject([{ verified: true }]);
  });

  test('JSON follows the same rules, and points at bad panels', async () => {
    const north = await (await solarBrand(app)).distributor('North');
    const sent = [
      { serialNumber: 'J1', ean: ALPHA_EAN, pmax: 406 },
      { serialNumber: 'j1' },
      { serialNumber: 'J2', model: 'Beta' },
    ];
    const { body } = await north.post(URL, { deliveries: [{ deliveryNumber: 'D', pallets: [{ panels: sent }] }] });
    expect(body.rejected).toMatchObject([
      { pointer: '/deliveries/0/pallets/0/panels/1', code: 'duplicate', reason: expect.stringContaining('panels/0') },
      { serialNumber: 'J2', code: 'unknown_product' },
    ]);
    expect(await deliveries(north)).toMatchObject([{ distributor: { name: 'North' }, panelCount: 1 }]);
  });
});

test("a distributor finds another's panels by whole numbers, and can neither list nor change them", async () => {
  const { staff, distributor } = await solarBrand(app);
  const [north, south] = [await distributor('North'), await distributor('South')];
  await load(staff, FILE, { distributorID: north.id });
  const [{ id }] = await deliveries(north);

  expect(await serials(north, { serialNumber: 'a*' })).toEqual(['A1', 'A2', 'A3']);
  expect(await serials(south, { palletNr: 'p1' })).toEqual(['A1', 'A2']);
  expect([await deliveries(south), await serials(south, { serialNumber: 'a*' })]).toEqual([[], []]);
  expect((await south.get(`${URL}/panels`, { deliveryID: id })).status).toBe(404);
  expect((await south.delete(`${URL}/${id}`)).status).toBe(404);
  expect((await load(south, FILE, { distributorID: north.id })).code).toBe('unknown_distributor');

  const file =
    'serial,model,order,delivery,date,pallet,distributor\nA1,T-370\nS1,T-370,,,,,North\nS2,T-370,O1,D1,2020-01-01,P1';
  expect(codesOf((await load(south, file)).rejected)).toEqual(['2 foreign_serial', '3 unknown_distributor']);
  expect((await deliveries(north))[0]).toMatchObject({ panelCount: 3, deliveredOn: '2026-05-04' });
  await staff.patch(`/v1/solar/distributors/${south.id}`, { status: 'ARCHIVED' });
  expect((await load(south, file)).code).toBe('not_a_distributor');
});

test('panels are corrected or removed until a project has them, and then only gain values', async () => {
  const { staff, brandId, alphaId, installer } = await solarBrand(app);
  await load(staff, FILE);
  const [first, second] = await deliveries(staff);
  await addProjectRows(app, {
    brandId,
    installerId: (await installer()).partnerId,
    productId: alphaId,
    serials: ['A1', 'A2'],
  });

  const report = await load(staff, 'serial,pallet,pmax\nA1,,400\nA2,,407\nA3,P1,');
  expect([report.updated, codesOf(report.rejected)]).toEqual([2, ['2 panel_in_use']]);
  expect((await panels(staff, { palletNr: 'P1' })).map(({ pmax }) => pmax)).toEqual([405.5, 407, 406]);
  expect((await deliveries(staff))[0]).toMatchObject({ id: first.id, palletCount: 1, registeredCount: 2 });

  const remove = async (...serialNumbers) =>
    (await staff.post(`${URL}/${first.id}/remove-panels`, { serialNumbers })).body;
  expect((await staff.delete(`${URL}/${first.id}`)).body.code).toBe('panel_in_use');
  expect((await remove('A2', 'A3')).code).toBe('panel_in_use');
  expect(await remove('a3', 'T1')).toEqual({ removed: 1 });
  await staff.delete(`${URL}/${second.id}`);
  expect(await deliveries(staff)).toMatchObject([{ deliveryNumber: 'D1', panelCount: 2 }]);
});

test("a line without a date changes no pallet's date", async () => {
  const { staff } = await solarBrand(app);
  await load(staff, `${FILE}\nO1,D1,2026-05-20,P3,A4,Alpha 405,`);
  const dates = async (palletNr) => (await panels(staff, { palletNr })).map(({ deliveredOn }) => deliveredOn);

  await load(staff, 'serial,pallet\nA3,P3');
  expect(await dates('P3')).toEqual(['2026-05-20', '2026-05-20']);
  await load(staff, 'serial,pmax,date\nA1,404,\nA2,,2026-05-05');
  expect(await dates('P1')).toEqual(['2026-05-05', '2026-05-05']);
});

test('an installer searches by whole numbers, and sees only their own projects', async () => {
  const { staff, brandId, alphaId, installer } = await solarBrand(app);
  const [roofer, rival] = [await installer(), await installer()];
  await load(staff, FILE);
  const projectID = await addProjectRows(app, {
    brandId,
    installerId: roofer.partnerId,
    productId: alphaId,
    serials: ['A1'],
  });
  const search = async (body, fetchChildren = true) => (await rival.post(`${URL}/tree`, body, { fetchChildren })).body;

  expect(outline((await search({ orderERP: 'o1', serialNumber: '' })).list)).toBe('O1(D1(P1(A1 A2) P2(A3)) D2(T1))');
  expect(outline((await search({ serialNumber: ' a2', salesOrgBrandID: brandId })).list)).toBe('O1(D1(P1(A2)))');
  const [order] = (await search({ serialNumber: 'P1' }, false)).list;
  expect(order).toMatchObject({ type: 'ORDER', childrenSize: 1, leafSize: 2, children: [] });
  expect(outline((await search(order.childrenRequest)).list)).toBe('O1(D1(P1(A1 A2)))');

  for (const orderERP of ['O', 'O*', 'O%']) expect((await search({ orderERP })).list).toEqual([]);
  expect((await search({})).code).toBe('number_required');
  expect((await rival.get(`${URL}/panels`, { q: 'A' })).body.code).toBe('number_required');
  expect((await search({ orderERP: 'O1', salesOrgBrandID: app.brand.id })).code).toBe('unknown_brand');
  expect(await panels(roofer, { serialNumber: 'A1' })).toMatchObject([{ registered: true, projectID }]);
  expect(await panels(rival, { serialNumber: 'A1' })).toMatchObject([{ registered: true, projectID: null }]);
});

test('staff find the serials that stand in several projects', async () => {
  const { staff, brandId, alphaId, installer } = await solarBrand(app);
  const common = { brandId, installerId: (await installer('Roofer')).partnerId, productId: alphaId };
  await addProjectRows(app, { ...common, serials: ['X1', 'X2', 'X3'] });
  await addProjectRows(app, { ...common, serials: ['x1'], status: 'CONCEPT' });
  await addProjectRows(app, { ...common, serials: ['X2'], status: 'REVERSED' });
  const found = async (query) => (await staff.get(`${URL}/duplicated-serials`, query)).body;
  expect((await found()).total).toBe(2);
  expect((await found({ q: 'x2' })).list).toMatchObject([{ serialNumber: 'X2' }]);
  expect((await found({ withoutReversed: true })).list).toMatchObject([
    { projects: [{ status: 'REGISTERED', installer: { name: 'Roofer' } }, { status: 'CONCEPT' }] },
  ]);
});

test('updatedSince finds a delivery that gained a pallet, and one that lost it', async () => {
  const { staff } = await solarBrand(app);
  await load(staff, `${FILE}\nO2,D3,,,T2,T-370,`);
  const later = new Date(app.platform.clock().getTime() + 60_000).toISOString();
  app.setTime(later);
  await load(staff, 'serial,delivery\nA3,D2');
  expect(await deliveries(staff, { updatedSince: later })).toMatchObject([
    { deliveryNumber: 'D1', panelCount: 2 },
    { deliveryNumber: 'D2', panelCount: 2, deliveredOn: '2026-06-01' },
  ]);
});
