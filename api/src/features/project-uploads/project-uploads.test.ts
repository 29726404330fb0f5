import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { LANGUAGES } from '../../core/languages.ts';
import { textsOf } from '../../core/texts.ts';
import { coinsOf, IN_APAC } from '../../testing/coins.ts';
import { solarBrand } from '../../testing/deliveries.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { keyOf } from '../../testing/integrations.ts';
import {
  aRow,
  asUploader,
  csvOf,
  newUploader,
  outcomesOf,
  UPLOADS,
  type Uploader,
} from '../../testing/project-uploads.ts';
import { deliver } from '../../testing/projects.ts';
import { addPartner, signedInAs, unique } from '../../testing/users.ts';
import { workbook } from '../../testing/workbook.ts';
import { createProduct } from '../catalog/write-catalog.ts';
import { createDistributor, linkInstaller } from '../distributors/write-distributors.ts';
import { FIELDS, fieldOf } from './columns.ts';
import { loadModels } from './find-model.ts';
import { forgetOldUploads } from './jobs.ts';
import { BUNDLE } from './remarks.ts';
import { runUpload } from './run-upload.ts';

let app: Installation;
let installer: Uploader;
let staff: Uploader;
beforeAll(async () => {
  app = await openInstallation();
  installer = await newUploader(app);
  staff = await asUploader(app, await signedInAs(app, 'SOLARMANUFCT'));
});
afterAll(() => app.close());

const serials = async (count) => (await deliver(app, count)).map(({ serialnumber }) => serialnumber);
const withSerials = (text, cells) => aRow({ 'Panel count': '', 'Panel serials': text, ...cells });
const manyRows = (count) => Array.from({ length: count }, () => aRow());

describe('rows', () => {
  test('a preview stores no project; registering makes one of each ready row', async () => {
    const own = await newUploader(app);
    const [a, b, c, d] = await serials(4);
    const file = [
      aRow({ 'Panel count': '4', 'Panel serials': `${a}, ${b};\n${c}`, 'Serial 2': d, 'Installation type': '0' }),
      aRow({
        ...{ 'Project name': 'Barn', 'Owner company': 'Farm Ltd', 'Owner system location': 'no', externalID: 'E-1' },
        ...{ 'System street': 'Field 1', 'System zip': '1067', 'System country': 'Deutschland' },
        ...{ 'Certificate send': 'No', 'Certificate send to installer': 'yes', 'Installation type': 'Commercial' },
      }),
    ];
    expect(await own.preview(file)).toMatchObject({ status: 'CHECKED', counts: { ready: 2 }, unusedColumns: [] });
    expect(await own.projectCount()).toBe(0);

    const { status, counts, projects } = await own.upload(file);
    expect([status, counts]).toEqual(['DONE', { pending: 0, ready: 0, registered: 2, skipped: 0, rejected: 0 }]);
    expect(projects).toMatchObject([
      {
        ...{ name: 'Alex Example, Berlin', source: 'UPLOAD', status: 'REGISTERED', installationType: 'RESIDENTIAL' },
        ...{ systemSize: 1.6, panelCount: 4, unverifiedPanelCount: 0, sendToConsumer: true, sendToInstaller: false },
        installationSite: { address: { zipcode: '10115', country: 'DE' } },
      },
      {
        ...{ name: 'Barn', externalID: 'E-1', installationType: 'COMMERCIAL', systemSize: 0.8 },
        ...{ sendToConsumer: false, sendToInstaller: true, consumer: { type: 'BUSINESS' } },
        installationSite: { address: { street: 'Field 1', zipcode: '01067' } },
      },
    ]);
  });

  test('delivered serials or a pallet need no model, count or watt class', async () => {
    await deliver(app, 3, { palletNumber: 'PAL-1' });
    const bare = { 'Panel type': 'whatever', 'Watt class': '' };
    const result = await installer.upload([
      withSerials((await serials(2)).join(' '), bare),
      withSerials('PAL-1', bare),
    ]);
    expect(outcomesOf(result)).toEqual(['REGISTERED', 'REGISTERED']);
    expect(result.projects.map(({ systemSize }) => systemSize)).toEqual([0.8, 1.2]);
  });

  test('each fault is named with its row and column, in words of every language', async () => {
    const [taken] = await serials(1);
    await staff.upload([withSerials(taken)], { installerID: await addPartner(app) });
    const faults = [
      [{ 'Owner last name': '' }, 'missing_owner', 'Owner last name'],
      [{ 'Owner e-mail': 'alex@' }, 'invalid_email', 'Owner e-mail'],
      [{ 'Owner zip': '12' }, 'invalid_postcode', 'Owner zip'],
      [{ 'Owner country': 'Atlantis' }, 'unknown_country', 'Owner country'],
      [{ 'Owner system location': 'no' }, 'missing_site', ''],
      [{ 'Owner system location': 'yes', 'System street': 'Other 1' }, 'two_addresses', 'Owner system location'],
      [{ 'Operation start': '' }, 'missing_installation_date', 'Operation start'],
      [{ 'Operation start': '2999-01-01' }, 'date_in_future', 'Operation start'],
      [{ 'Panel type': 'Omega' }, 'unknown_model', 'Panel type'],
      [{ 'Watt class': '999' }, 'watt_class_mismatch', 'Panel type'],
      [{ 'Panel count': '2.5' }, 'invalid_count', 'Panel count'],
      [{ 'Panel count': '70' }, 'missing_serials', 'Panel serials'],
      [{ 'Panel serials': 'only-one' }, 'count_mismatch', 'Panel count'],
      [{ 'Panel serials': 'x1 X1' }, 'repeated_serial', 'Panel serials'],
      [{ 'Panel serials': `x2 ${taken}` }, 'serial_taken', 'Panel serials'],
      [{ 'Panel serials': '6.93217E+12 x3' }, 'digits_lost', 'Panel serials'],
      [{ 'Panel serials': 'x4, 6,93217E+12' }, 'digits_lost', 'Panel serials'],
      [{ 'Installation type': '2' }, 'invalid_installation_type', 'Installation type'],
      [{ Distributor: 'Nobody' }, 'unknown_distributor', 'Distributor'],
    ];
    const { rows } = await installer.preview(Buffer.from(`My list\n\n${csvOf(faults.map(([cells]) => aRow(cells)))}`));
    expect(rows).toMatchObject(
      faults.map(([, code, column], index) => ({ row: index + 4, outcome: 'REJECTED', remarks: [{ code, column }] })),
    );
    for (const [, code] of faults) expect(textsOf(BUNDLE, 'en')).toHaveProperty([`remark.${code}`]);
  });

  test('00123 stays whole, and " ab12" and "AB12" are a duplicate that names both rows', async () => {
    const { rows, projects } = await installer.upload([
      withSerials('00123'),
      withSerials(' ab12'),
      withSerials('AB12'),
    ]);
    const panels = await installer.get(`/v1/solar/projects/${projects[0].id}/panels`);
    expect(panels.body.list[0].serialnumber).toBe('00123');
    expect(rows[2]).toMatchObject({ row: 4, outcome: 'REJECTED', remarks: [{ code: 'duplicate', otherRow: 3 }] });
  });

  test('a panel type is a model, or words of a family and a model with a watt class', async () => {
    const names = ['AB405NX Pure P', 'AB405NX Pure', 'AB410NX Pure', 'AB405NX3 Black', 'AB405ZZ'];
    await app.transaction(async (tx) => {
      for (const name of names) {
        const family = name.includes('NX') ? 'NorthStar' : 'Z-Line';
        await createProduct(tx, app.brand.id, { name, family, watts: Number(name.slice(2, 5)) });
      }
    });
    const findModel = await loadModels(app.db, app.brand.id);
    const cases = [
      ['ab405nx pure-p', undefined, { name: names[0], isAssumed: false }],
      ['AB405NX Pure', 405, { name: names[1], isAssumed: false }],
      ['NorthStar', 405, { name: names[1], isAssumed: true }],
      ['AB North Star Pure Series', 410, { name: names[2], isAssumed: false }],
      ['NorthStar 3', 405, { name: names[3] }],
      ['ZLine 405 W', undefined, { name: names[4] }],
      ['NorthStar', undefined, { code: 'ambiguous_model' }],
      ['AB', 405, { code: 'ambiguous_model' }],
      ['AB405ZZ', 410, { code: 'watt_class_mismatch' }],
    ];
    for (const [type, watts, expected] of cases) expect(findModel(type, watts), type).toMatchObject(expected);
  });
});

describe('files', () => {
  test('every header of the templates is known, and so are those that people write', () => {
    for (const language of LANGUAGES) {
      expect(FIELDS.map((field) => fieldOf(textsOf(BUNDLE, language)[`field.${field}`]))).toEqual(FIELDS);
    }
    const written = ['OWNER_FIRSTNAME', 'PLZ Anlage', 'Street (system)', 'Straße', 'System Panel Count', 'S/N 12'];
    expect(written.map(fieldOf).join()).toBe(
      'ownerFirstName,systemZipcode,systemStreet,ownerStreet,panelCount,serials',
    );
  });

  test('the templates differ as their regions do, and keep serials and postcodes as text', async () => {
    const template = (query) => installer.get(`${UPLOADS}/template`, query);
    const regional = (await template({ format: 'csv' })).body;
    expect(regional).toMatch(/address line 1/);
    expect(regional).not.toMatch(/Project name|Registration date/);
    expect((await template({ format: 'csv', template: 'AMERICAS', language: 'es' })).body).toMatch(
      /^\WNombre del proyecto(?!.*Complemento)/,
    );

    const sheet = strFromU8(unzipSync((await template({})).bytes)['xl/worksheets/sheet1.xml']);
    const isText = (header) => sheet.includes(`<col min="${regional.trim().split(',').indexOf(header) + 1}" `);
    expect(['Panel serials', 'Owner postal code', 'Operation start'].map(isText)).toEqual([true, true, false]);
  });

  test.each(['Australia/Sydney', 'America/Los_Angeles'])(
    'workbooks of 1900 and 1904 keep their day in %s',
    async (zone) => {
      vi.stubEnv('TZ', zone);
      onTestFinished(() => vi.unstubAllEnvs());
      for (const [epoch1904, date] of [
        [true, 43465],
        [false, 44927],
      ]) {
        const rows = [aRow({ 'Operation start': { date } }), aRow({ 'Operation start': date }), aRow()];
        const file = workbook([[Object.keys(aRow()), ...rows.map(Object.values)]], { epoch1904 });
        const { projects } = await installer.upload(file);
        expect(projects.map(({ installationDate }) => installationDate)).toEqual(Array(3).fill('2023-01-01'));
      }
    },
  );

  test('03/04/2025 asks for the order, unless another date settles it', async () => {
    const unclear = aRow({ 'Operation start': '03/04/2025' });
    const { id, ...asked } = await installer.preview([unclear]);
    expect([asked.needsDateOrder, outcomesOf(asked)]).toEqual([true, ['REJECTED date_order_unclear']]);
    for (const [dateOrder, date] of Object.entries({ DAY_FIRST: '2025-04-03', MONTH_FIRST: '2025-03-04' })) {
      const { body } = await installer.patch(`${UPLOADS}/${id}`, { dateOrder });
      expect(body).toMatchObject({ needsDateOrder: false, counts: { ready: 1, rejected: 0 } });
      expect((await installer.rowsOf(id))[0].installationDate).toBe(date);
    }
    const settled = await installer.preview([unclear, aRow({ 'Operation start': '04/13/2025' })]);
    expect(settled.rows[0].installationDate).toBe('2025-03-04');
  });

  test('a column can be assigned by hand, until the upload is registered', async () => {
    const { id, unusedColumns } = await installer.preview([aRow({ 'Operation start': '', Live: '2024-05-06' })]);
    expect(unusedColumns).toEqual(['Live']);
    await installer.patch(`${UPLOADS}/${id}`, { map: ['installationDate=Live'] });
    expect((await installer.start(id)).counts.registered).toBe(1);
    expect((await installer.patch(`${UPLOADS}/${id}`, {})).body.code).toBe('upload_not_checked');
  });

  test('the failed rows come as a file that runs no formula and uploads again once mended', async () => {
    const bad = aRow({ 'Project name': '=1+1', 'Owner zip': 'none', 'Operation start': '03/04/2025' });
    const { id } = await installer.upload([aRow({ 'Operation start': '13/04/2025' }), bad]);
    const failed = (query) => installer.get(`${UPLOADS}/${id}/failed-rows`, query);
    const { body: csv } = await failed({ format: 'csv', language: 'de' });
    expect(csv.trim().split('\n')).toHaveLength(2);
    expect(csv).toMatch(/Zeile 3: Owner zip ""none"": Dies ist keine Postleitzahl.*,'=1\+1/);
    expect(outcomesOf(await installer.preview((await failed({})).bytes))).toEqual(['REJECTED invalid_postcode']);

    const { projects } = await installer.upload(Buffer.from(csv.replace(',none,', ',10115,')));
    expect(projects).toMatchObject([{ name: '=1+1', installationDate: '2025-04-03' }]);
  });

  test('thousands of commas in one cell do not hide that semicolons separate the columns', async () => {
    const row = withSerials(Array.from({ length: 3000 }, (_, n) => `big${n}`).join());
    const { rows } = await installer.preview(
      Buffer.from(`${Object.keys(row).join(';')}\n${Object.values(row).join(';')}`),
    );
    expect(rows).toMatchObject([{ outcome: 'READY', panelCount: 3000 }]);
  });

  test('a file without rows, without a known header or with too many rows is refused', async () => {
    const files = ['Owner city', 'a,b\nc,d', `Owner city${'\nBerlin'.repeat(25_001)}`];
    const answers = await Promise.all(files.map((file) => installer.post(UPLOADS, Buffer.from(file))));
    expect(answers.map(({ body }) => body.code)).toEqual(['no_rows', 'unknown_headers', 'file_too_large']);
  });
});

describe('uploading twice', () => {
  const mixedFile = async () => [aRow(), aRow({ externalID: unique('E') }), withSerials((await serials(2)).join())];

  test('skips every row, and points to its project', async () => {
    const file = await mixedFile();
    const [first, second] = [await installer.upload(file), await installer.upload(file)];
    expect(outcomesOf(second)).toEqual(Array(3).fill('SKIPPED already_registered'));
    expect(second.rows.map(({ projectID }) => projectID)).toEqual(first.projects.map(({ id }) => id));
    const row = aRow();
    expect(outcomesOf(await installer.upload([row, row]))).toEqual(['REGISTERED', 'SKIPPED same_site']);
  });

  test('at once registers each row once', async () => {
    for (const file of [await mixedFile(), manyRows(3)]) {
      const own = await newUploader(app);
      const previews = await Promise.all([1, 2, 3].map(() => own.preview(file)));
      const results = await Promise.all([...previews, previews[0]].map(({ id }) => own.start(id)));
      expect(results.map(({ status }) => status)).toEqual(Array(4).fill('DONE'));
      expect(await own.projectCount()).toBe(3);
    }
  });
});

describe('on behalf of installers', () => {
  test('staff name them by number or name, or choose one for the upload', async () => {
    const installerID = await addPartner(app);
    const other = await addPartner(app, { name: 'Sun & Co', relation: { partnerNumber: '0077' } });
    expect((await staff.post(UPLOADS, csvOf([aRow()]))).body.code).toBe('missing_installer');
    const file = ['', '0077', 'sun & co', 'Test partner x'].map((Installer) => aRow({ Installer }));
    expect(outcomesOf(await staff.preview(file))[0]).toBe('REJECTED missing_installer');

    const result = await staff.upload(file, { installerID });
    expect(result.projects).toMatchObject(
      [installerID, other, other].map((id) => ({ source: 'ADMIN_UPLOAD', installer: { id } })),
    );
    expect(outcomesOf(result)[3]).toBe('REJECTED unknown_installer');
    expect(outcomesOf(await installer.preview([file[1]]))).toEqual(['REJECTED unknown_installer']);
  });

  test('a distributor registers for its linked installers only', async () => {
    const [partnerId, linked] = [await addPartner(app), await addPartner(app, { name: 'Linked' })];
    await addPartner(app, { name: 'Stranger' });
    const distributorID = await app.transaction(async (tx) => {
      const id = await createDistributor(tx, app.brand.id, { name: 'Depot', countries: ['DE'], partnerId }, new Date());
      await linkInstaller(tx, id, linked);
      return id;
    });
    const depot = await asUploader(app, await signedInAs(app, 'SOLARDIST', { partnerId }));
    const result = await depot.upload([aRow({ Installer: 'Linked' }), aRow({ Installer: 'Stranger' })], {
      distributorID,
    });
    expect(outcomesOf(result)).toEqual(['REGISTERED', 'REJECTED unknown_installer']);
  });

  test('the distributor is checked though only the rows name the installers', async () => {
    const other = await solarBrand(app);
    const { id: distributorID } = await other.distributor('Of another brand');
    const { body } = await staff.post(UPLOADS, csvOf([aRow({ Installer: 'Linked' })]), { distributorID });
    expect(body.code).toBe('unknown_distributor');
  });

  test('past projects keep their dates and claim their serials, but earn no coins and send no mail', async () => {
    const member = await newUploader(app, IN_APAC);
    const [a, b, c] = await serials(3);
    const today = new Date().toISOString().slice(0, 10);
    const row = (serial, cells) => withSerials(serial, { 'Owner zip': '2000', 'Operation start': today, ...cells });
    const file = [row(a), row(b, { 'Operation start': '2023-01-01', 'Registration date': '2023-02-03' })];
    expect((await member.post(UPLOADS, csvOf(file), { pastProjects: true })).status).toBe(403);

    const { projects } = await staff.upload(file, { installerID: member.partnerId, pastProjects: true });
    expect(projects.map(({ source, registeredAt }) => [source, registeredAt.slice(0, 10)])).toEqual([
      ['MIGRATION', today],
      ['MIGRATION', '2023-02-03'],
    ]);
    const mailings = () =>
      app.db
        .selectFrom('certificateMailings')
        .select('id')
        .execute()
        .then(({ length }) => length);
    const before = await mailings();
    await staff.upload([row(unique('past'))], { installerID: member.partnerId, pastProjects: true });
    expect([await coinsOf(app, member.partnerId), await mailings()]).toEqual([0, before]);

    expect(outcomesOf(await member.upload([row(a), row(c)]))).toEqual(['REJECTED serial_taken', 'REGISTERED']);
    expect([await coinsOf(app, member.partnerId), await mailings()]).toEqual([0.8, before + 1]);
  });
});

describe('in the background', () => {
  const work = (uploadID, phase, platform = app.platform) => runUpload.run(platform, { uploadID, phase });

  /** The job asks for the time once for each batch, so a clock that fails breaks it off between two. */
  async function registerUntilCrash(id, batches) {
    let count = 0;
    const clock = () => (count++ < batches ? new Date() : expect.unreachable('crash'));
    await expect(work(id, 'REGISTERING', { ...app.platform, clock })).rejects.toThrow('crash');
  }

  async function started(uploader, rows) {
    const { id, status } = await uploader.preview(rows);
    expect(status).toBe('CHECKING');
    expect((await uploader.start(id)).code).toBe('upload_not_checked');
    await work(id, 'CHECKING');
    expect(await uploader.start(id)).toMatchObject({ status: 'REGISTERING', counts: { ready: rows.length } });
    return id;
  }

  test('the rows of a long file are all registered, though the server stops in the middle', async () => {
    const own = await newUploader(app);
    const id = await started(own, manyRows(1100));
    await registerUntilCrash(id, 2);
    expect((await own.read(id)).counts).toMatchObject({ registered: 400, ready: 700 });

    await work(id, 'REGISTERING');
    expect(await own.read(id)).toMatchObject({ status: 'DONE', counts: { registered: 1100, skipped: 0, ready: 0 } });
    expect(await own.projectCount()).toBe(1100);
  });

  test('7,000 rows of 10 columns are all taken in', async () => {
    expect(await installer.preview(manyRows(7000))).toMatchObject({ status: 'CHECKING', rowCount: 7000 });
  });

  test('it stops when the uploader loses the permission, and the rest is among the failed rows', async () => {
    const own = await newUploader(app);
    const id = await started(own, manyRows(1001));
    await registerUntilCrash(id, 1);
    await app.db
      .updateTable('users')
      .set({ roles: ['LOGISTICS'] })
      .where('id', '=', own.user.id)
      .execute();
    await work(id, 'REGISTERING');

    expect(await staff.read(id)).toMatchObject({
      status: 'STOPPED',
      stopReason: 'PERMISSION_LOST',
      counts: { registered: 200 },
    });
    const { body } = await staff.get(`${UPLOADS}/${id}/failed-rows`, { format: 'csv' });
    expect(body.match(/stopped before this row/g)).toHaveLength(801);
  });

  test('an API key uploads too, until it is revoked', async () => {
    const key = await asUploader(app, await keyOf(app, installer, ['projects:write']));
    expect((await key.upload([aRow()])).counts.registered).toBe(1);
    const { id } = await key.preview(manyRows(1001));
    await app.db.updateTable('apiKeys').set({ revokedAt: new Date() }).execute();
    await work(id, 'CHECKING');
    expect((await installer.read(id)).stopReason).toBe('PERMISSION_LOST');
  });

  test('after 30 days an upload and its rows are gone, and its projects stay', async () => {
    const own = await newUploader(app);
    const { id, expiresAt } = await own.upload([aRow()]);
    const forgetAt = (time) => forgetOldUploads.run({ ...app.platform, clock: () => new Date(time) });
    await forgetAt(Date.parse(expiresAt) - 1);
    expect(await own.rowsOf(id)).toHaveLength(1);
    await forgetAt(expiresAt);
    expect(await app.db.selectFrom('projectUploadRows').select('row').execute()).toEqual([]);
    expect([(await own.read(id)).code, await own.projectCount()]).toEqual(['not_found', 1]);
  });
});

test("a family's name is never read as a pattern", async () => {
  const id = await app.transaction((tx) =>
    createProduct(tx, app.brand.id, { name: 'Starred', family: '(*', watts: 111 }),
  );
  expect((await loadModels(app.db, app.brand.id))('Starred', 111)).toMatchObject({ id });
});
