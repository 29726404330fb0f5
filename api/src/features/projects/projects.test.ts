import { afterAll, describe, expect, test } from 'vitest';
import { saveSetting } from '../../core/settings.ts';
import { enterAward, openContest } from '../../testing/contests.ts';
import { openInstallation } from '../../testing/installation.ts';
import { addLead } from '../../testing/leads.ts';
import { completeForm, deliver, newInstaller, PDF_FILE, solarWorld } from '../../testing/projects.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, signedInAs, unique } from '../../testing/users.ts';
import { saveDeliveredPanels } from '../deliveries/write-deliveries.ts';
import { createDistributor, linkInstaller, setDefaultDistributor } from '../distributors/write-distributors.ts';
import { ageVolumes } from './jobs.ts';
import { placeSomeSites } from './place-sites.ts';
import { projectSettings } from './settings.ts';
import { verifyDeliveredPanels } from './verify-panels.ts';

const PROJECTS = '/v1/solar/projects';
const REGISTER = `${PROJECTS}/create-and-register`;

const installation = await openInstallation();
const world = await solarWorld(installation);
const installer = await newInstaller(installation);
const staff = await signedInAs(installation, 'SOLARMANUFCT');
afterAll(() => installation.close());

const form = (fields) => completeForm(installation, fields);
const codes = (list) => list.map(({ code }) => code);
const draft = async (fields, client = installer) => (await client.post(PROJECTS, { name: 'Draft', ...fields })).body;
const changePanels = async (id, body, client = installer) =>
  (await client.patch(`${PROJECTS}/${id}/panels`, body)).body;
const read = async (id, client = installer) => (await client.get(`${PROJECTS}/${id}`)).body;

async function rowCounts() {
  const tables = ['projects', 'projectPanels', 'claimedSerials', 'consumers', 'changes', 'idempotencyKeys', 'mails'];
  const count = (table) =>
    installation.db
      .selectFrom(table)
      .select((row) => row.fn.countAll().as(table))
      .executeTakeFirst();
  return Promise.all(tables.map(count));
}

describe('create-and-register', () => {
  test('registers a project, sized by the catalog and not by what was typed', async () => {
    const project = await installer.register({ externalID: 'crm-1', systemSize: 9 });
    expect(project).toMatchObject({
      status: 'REGISTERED',
      statusCode: 2,
      source: 'PORTAL',
      externalID: 'crm-1',
      missing: [],
    });
    expect(project).toMatchObject({
      systemSize: 9,
      registeredSystemSize: 4,
      panelCount: 10,
      sizeCategory: 'UP_TO_25_KWP',
    });
    expect(codes(project.warnings)).toEqual(['SIZE_MISMATCH']);
    expect(await read(project.id)).toEqual(project);

    const again = await installer.post(REGISTER, await form({ externalID: 'crm-1' }));
    expect([again.status, again.body.code]).toEqual([409, 'external_id_taken']);
    await (await newInstaller(installation)).register({ externalID: 'crm-1' });
  });

  test('a refusal and a dry run leave nothing behind', async () => {
    const taken = await deliver(installation, 1);
    await (await newInstaller(installation, { name: 'Rival Solar' })).register({ panels: taken });
    const good = await form();
    const before = await rowCounts();
    const send = (fields, query) =>
      installer.send('POST', REGISTER, { ...good, ...fields }, query, { 'idempotency-key': unique('key') });

    const conflict = await send({
      panels: [...good.panels, { serialnumber: ` ${taken[0].serialnumber.toLowerCase()}` }],
    });
    expect(conflict.status).toBe(409);
    expect(conflict.body.errors).toMatchObject([{ pointer: '/panels/10', code: 'serial_taken' }]);
    expect(JSON.stringify(conflict.body)).not.toContain('Rival');
    expect((await send({ panels: taken }, { dryRun: 'true' })).status).toBe(409);

    const refusals = [
      [{ consumer: null, distributorID: null }, ['missing_distributor', 'missing_consumer']],
      [{ panels: [{ serialnumber: 'never-seen' }] }, ['needs_model']],
      [{ panels: [{ serialnumber: 'never-seen', model: 'Omega' }] }, ['unknown_model']],
      [{ panels: [{ serialnumber: '6.93217E+12', model: 'Alpha 400' }] }, ['shortened_number']],
      [{ panels: [{ palletnumber: 'nowhere' }] }, ['not_delivered']],
      [{ panels: [good.panels[0], good.panels[0]] }, ['repeated_serial']],
      [{ installationDate: '2999-01-01' }, ['date_in_future']],
      [{ distributorID: 999_999 }, ['unknown_distributor']],
      [{ systemSize: 4, panels: [{ model: 'Alpha 400', quantity: 63 }] }, ['missing_serials']],
    ];
    for (const [fields, expected] of refusals) {
      const { status, body } = await send(fields);
      expect([status, codes(body.errors)]).toEqual([422, expected]);
    }
    const dry = await send({}, { dryRun: 'true' });
    expect([dry.status, dry.body]).toMatchObject([200, { dryRun: true, panelCount: 10, registeredSystemSize: 4 }]);
    expect(await rowCounts()).toEqual(before);
  });

  test('of 20 simultaneous registrations of the same serials, in different orders, one wins', async () => {
    const panels = await deliver(installation, 20);
    const rivals = [installer, await newInstaller(installation)];
    const forms = await Promise.all(
      panels.map((_, n) => form({ panels: [...panels.slice(n), ...panels.slice(0, n).reverse()] })),
    );
    const answers = await Promise.all(forms.map((body, n) => rivals[n % 2].post(REGISTER, body)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
    expect((await staff.get(PROJECTS, { serialnumber: panels[0].serialnumber })).body.total).toBe(1);
  });

  test('20 simultaneous requests with one idempotency key give one project', async () => {
    const body = await form();
    const send = (key, sent = body) => installer.send('POST', REGISTER, sent, {}, { 'idempotency-key': key });
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => send(n % 2 ? 'once' : '"once"')));
    for (const { status, body: project } of answers) expect([status, project]).toEqual([201, answers[0].body]);
    expect((await installer.get(PROJECTS, { q: body.name })).body.total).toBe(1);

    expect((await send('once', Object.fromEntries(Object.entries(body).reverse()))).body.id).toBe(answers[0].body.id);
    expect((await send('once', { ...body, name: 'Another' })).body.code).toBe('idempotency_key_reused');
  });

  test('up to 25 kWp, a model and a count will do, and the same site and day is a likely duplicate', async () => {
    const site = (street) => ({ address: { street, nr: '7', zipcode: '1067', country: 'DE' } });
    const counted = { systemSize: 25, panels: [{ model: 'twinpeak 4 250', quantity: 100 }] };
    const first = await installer.register({ ...counted, installationSite: site('Müllerstraße') });
    expect(first).toMatchObject({ panelCount: 100, warnings: [], installationSite: { address: { zipcode: '01067' } } });
    const second = await installer.register({ ...counted, installationSite: site('MUELLER STRASSE') });
    expect(codes(second.warnings)).toEqual(['LIKELY_DUPLICATE']);
    expect([codes((await read(first.id)).warnings), codes((await read(second.id)).warnings)]).toEqual([
      [],
      ['LIKELY_DUPLICATE'],
    ]);
  });

  test('an unknown serial registers with its model, and takes the delivered model later', async () => {
    const serial = unique('late');
    const { id, ...project } = await installer.register({
      systemSize: 0.4,
      panels: [{ serialnumber: serial, ean: '04006381333931' }],
    });
    expect([project.unverifiedPanelCount, codes(project.warnings)]).toEqual([1, ['UNVERIFIED_PANELS']]);

    await installation.transaction(async (tx) => {
      await saveDeliveredPanels(tx, installation.brand.id, [{ serial, productId: world.twinPeakId }], new Date());
      await verifyDeliveredPanels(tx, installation.brand.id, [serial.toUpperCase()], new Date());
    });
    expect(await read(id)).toMatchObject({ unverifiedPanelCount: 0, registeredSystemSize: 0.25, version: 2 });
  });
});

describe('a draft', () => {
  test('says what is missing until it can be registered', async () => {
    const own = await newInstaller(installation);
    const { id, missing } = await draft({}, own);
    expect(missing).toEqual(['SYSTEM_SIZE', 'PANELS', 'DISTRIBUTOR', 'CONSUMER', 'SITE', 'INSTALLATION_DATE']);
    expect((await own.post(`${PROJECTS}/${id}/register`)).body).toMatchObject({
      status: 422,
      code: 'incomplete_project',
    });

    const { panels, ...fields } = await form();
    const patched = await own.patch(`${PROJECTS}/${id}`, {
      ...fields,
      installationSite: { ...fields.installationSite, person: {} },
    });
    expect(patched.body.missing).toEqual(['PANELS']);
    expect(patched.body.installationSite.person).toMatchObject({ salutation: 'EMPTY', firstname: 'N/A' });
    expect((await own.patch(`${PROJECTS}/${id}`, patched.body)).body).toEqual(patched.body);

    await changePanels(id, { add: panels, scanned: true }, own);
    expect((await own.post(`${PROJECTS}/${id}/register`)).body).toMatchObject({
      status: 'REGISTERED',
      source: 'SCANNER',
    });
    expect((await own.post(`${PROJECTS}/${id}/register`)).body.code).toBe('project_registered');
    expect((await own.delete(`${PROJECTS}/${id}`)).status).toBe(409);

    await installation.transaction((tx) =>
      setDefaultDistributor(tx, own.partnerId, installation.brand.id, world.distributorId),
    );
    expect((await draft({}, own)).distributor.id).toBe(world.distributorId);
  });

  test('takes panels by any number, and reports each request', async () => {
    await installation.transaction((tx) =>
      saveSetting(tx, installation.brand.id, projectSettings.serialPrefixes, ['(21)']),
    );
    const [order, pallet] = [unique('order'), unique('pallet')];
    const onPallet = await deliver(installation, 3, { orderNumber: order, palletNumber: pallet });
    const [loose] = await deliver(installation, 2, { orderNumber: order, productId: world.twinPeakId });
    await installer.register({ panels: [onPallet[0]] });

    const { id } = await draft();
    const { results, project } = await changePanels(id, {
      add: [
        { serialnumber: `(21)${loose.serialnumber}` },
        { serialnumber: pallet.toUpperCase() },
        { erp_order_nr: order },
        onPallet[1],
        { serialnumber: '00123', rowNr: 77 },
        { serialnumber: '00123', productID: world.alphaId },
        { model: 'Alpha 400', quantity: 5 },
      ],
    });
    expect(results).toMatchObject([
      { outcome: 'ADDED', ...loose, removedPrefix: '(21)', model: 'TwinPeak 4 250' },
      { added: 3, taken: 1 },
      { added: 1, model: null },
      { outcome: 'REPEATED' },
      { outcome: 'NEEDS_MODEL', rowNr: 77 },
      { serialnumber: '00123', unverified: 1 },
      { added: 5, unverified: 0 },
    ]);
    expect([project.panelCount, codes(project.warnings)]).toEqual([11, ['SERIALS_TAKEN', 'UNVERIFIED_PANELS']]);
    expect(project.panelGroups).toContainEqual(
      expect.objectContaining({ palletnumber: pallet, quantity: 3, taken: 1 }),
    );

    const { panels: _, ...fields } = await form();
    await installer.patch(`${PROJECTS}/${id}`, fields);
    expect((await installer.post(`${PROJECTS}/${id}/register`)).body.code).toBe('serial_conflict');
    expect((await read(id)).status).toBe('CONCEPT');
    expect((await changePanels(id, { remove: [{ taken: true }, { withoutSerial: true }] })).project.panelCount).toBe(5);
    expect((await installer.post(`${PROJECTS}/${id}/register`)).status).toBe(200);
    const csv = await installer.get(`${PROJECTS}/${id}/panels`, { format: 'csv', palletnumber: pallet });
    expect(csv.body.trim().split('\n')).toHaveLength(3);
  });

  test('holds files, which go with it', async () => {
    const { id } = await draft();
    const files = `${PROJECTS}/${id}/files`;
    expect((await installer.post(files, Buffer.from('<script>'), { name: 'a.pdf' })).body.code).toBe(
      'unsupported_file',
    );
    const { fileID } = (await installer.post(files, PDF_FILE, { name: 'Rechnung "Müller".pdf' })).body;
    await installer.patch(`${files}/${fileID}`, { type: 'INVOICE' });
    expect((await read(id)).files).toMatchObject([{ fileID, type: 'INVOICE', format: 'application/pdf' }]);
    const download = await installer.get(`${files}/${fileID}`);
    expect([download.bytes, download.headers['content-disposition']]).toEqual([
      PDF_FILE,
      expect.stringMatching(/^attachment;/),
    ]);
    expect((await installer.get(`${PROJECTS}/${(await draft()).id}/files/${fileID}`)).status).toBe(404);

    expect((await installer.delete(`${PROJECTS}/${id}`)).status).toBe(204);
    expect(await installation.db.selectFrom('attachments').select('id').where('id', '=', fileID).execute()).toEqual([]);
  });

  test("from a lead is for the lead's visitor, and only at that dealer", async () => {
    const [storeId] = await addStores(installation, [{ partnerId: installer.partnerId }]);
    const leadID = await addLead(installation, storeId, { lastname: 'Visitor' });
    expect(await draft({ leadID })).toMatchObject({ leadID, consumer: { person: { lastname: 'Visitor' } } });
    expect((await draft({ leadID }, await newInstaller(installation))).code).toBe('unknown_lead');
  });
});

describe('after registration', () => {
  test('an installer corrects the customer, and only staff change the rest', async () => {
    const panels = await deliver(installation, 2);
    const { id, consumer } = await installer.register({ panels });
    const url = `${PROJECTS}/${id}`;
    const corrected = { ...consumer, person: { ...consumer.person, lastname: 'Beispiel' } };
    expect((await installer.patch(url, { name: 'Barn', consumer: corrected })).body.consumer.name).toBe(
      'Alex Beispiel',
    );
    for (const patch of [{ systemSize: 1 }, { consumer: { person: { lastname: 'Buyer' } } }]) {
      expect((await installer.patch(url, patch)).body.code).toBe('project_registered');
    }
    expect((await changePanels(id, { remove: [panels[0]] })).code).toBe('project_registered');

    expect((await staff.patch(url, { installationDate: null })).body.code).toBe('incomplete_project');
    const [spare] = await deliver(installation, 1);
    await changePanels(id, { remove: [panels[0]], add: [spare] }, staff);
    await installer.register({ panels: [panels[0]] });
    expect((await installer.post(REGISTER, await form({ panels: [spare] }))).status).toBe(409);
    expect((await installer.get(`${url}/history`)).body.list).toMatchObject([
      { action: 'UPDATED', fields: ['panels'], author: 'Test User' },
      { fields: ['consumer'] },
      { fields: ['name'] },
      { action: 'REGISTERED' },
    ]);
  });

  test('an invalid project keeps its serials, and a reversed one frees them for good', async () => {
    const panels = await deliver(installation, 1);
    const { id } = await installer.register({ panels, externalID: 'to-reverse' });
    const move = async (verb, body) => (await staff.post(`${PROJECTS}/${verb}`, { ids: [id], ...body })).body;

    expect((await move('invalidate', { reason: 'Wrong invoice' })).list).toMatchObject([{ statusCode: 3 }]);
    expect((await read(id)).statusReason).toBe('Wrong invoice');
    expect((await installer.post(REGISTER, await form({ panels }))).status).toBe(409);
    expect((await move('revalidate')).list).toMatchObject([{ statusCode: 2 }]);

    const reversed = await move('reverse');
    expect(await move('reverse')).toEqual(reversed);
    expect((await move('revalidate')).code).toBe('project_reversed');
    expect((await staff.patch(`${PROJECTS}/${id}`, { name: 'Late' })).body.code).toBe('project_reversed');
    await installer.register({ panels });
    const synced = await installer.post(`${PROJECTS}/sync-status`, { externalIDs: ['to-reverse', 'unknown'] });
    expect(synced.body.list).toMatchObject([{ id, status: 'REVERSED', statusCode: 4 }]);
  });

  test('a distributor registers for linked installers, and sees other projects that name it without contact data', async () => {
    const partnerId = await addPartner(installation);
    const distributorID = await installation.transaction((tx) =>
      createDistributor(tx, installation.brand.id, { name: 'Wholesale', countries: ['DE'], partnerId }, new Date()),
    );
    const distributor = await signedInAs(installation, 'SOLARDIST', { partnerId });
    const body = await form({ installerID: installer.partnerId, distributorID });
    expect((await distributor.post(REGISTER, { ...body, installerID: undefined })).body.code).toBe('missing_installer');
    expect((await distributor.post(REGISTER, body)).body.code).toBe('unknown_installer');
    await installation.transaction((tx) => linkInstaller(tx, distributorID, installer.partnerId));
    const entered = (await distributor.post(REGISTER, body)).body;
    expect(await read(entered.id)).toMatchObject({ restricted: false, installer: { id: installer.partnerId } });

    const named = await installer.register({ distributorID });
    await draft({ distributorID });
    const { list } = (await distributor.get(PROJECTS)).body;
    expect(list).toMatchObject([
      { id: named.id, restricted: true },
      { id: entered.id, restricted: false },
    ]);
    const { email } = named.consumer.person;
    expect(JSON.stringify(list)).not.toMatch(new RegExp(`${email}|${named.installationSite.address.street}`));
    expect((await distributor.get(PROJECTS, { q: email })).body.total).toBe(0);
    expect((await distributor.patch(`${PROJECTS}/${named.id}`, { name: 'Ours' })).status).toBe(404);
  });

  test('each filter finds its project and no other', async () => {
    const own = await newInstaller(installation, { name: 'Filter Solar' });
    const other = await own.register();
    const numbers = { orderNumber: 'O-77', deliveryNumber: 'D-77', palletNumber: 'P-77' };
    const panels = await deliver(installation, 1, { ...numbers, productId: world.twinPeakId });
    const { id, consumer, updatedAt } = await own.register({
      panels,
      systemSize: 30,
      installationType: 'COMMERCIAL',
      installationPlace: 'GROUND_MOUNT',
      installationDate: '2024-02-29',
      consumer: { company: 'Bäckerei Groß', person: { lastname: 'Groß', address: { city: 'Graz', country: 'AT' } } },
      installationSite: { address: { street: 'Ring', city: 'Graz', country: 'AT' } },
    });
    const filters = {
      ...panels[0],
      ...{
        q: 'baeckerei graz',
        installationType: 'COMMERCIAL',
        installationPlace: 'GROUND_MOUNT',
        sizeCategory: 'ABOVE_25_KWP',
      },
      ...{ consumerID: consumer.consumerID, consumerLastname: 'groß', consumerCompany: 'bäck', consumerCountry: 'at' },
      ...{
        city: 'graz',
        country: 'AT',
        installedTo: '2024-02-29',
        updatedSince: updatedAt,
        productID: world.twinPeakId,
      },
      ...{
        erp_order_nr: 'o-77',
        erp_shipping_nr: 'D-77',
        palletnumber: 'P-77',
        model: 'TwinPeak 4 250',
        productLike: 'twin',
      },
    };
    const found = async (query, client = own) =>
      (await client.get(PROJECTS, query)).body.list.map((project) => project.id);
    for (const [name, value] of Object.entries(filters)) expect(await found({ [name]: value }), name).toEqual([id]);
    expect(await found({ ean: '4006381333931', installedFrom: '2024-03-01' })).toEqual([other.id]);
    expect(await found({ installerCompany: 'filter', sortOrder: 'SIZE_ASC' }, staff)).toEqual([other.id, id]);
    expect((await own.get('/v1/consumers', { q: 'gross' })).body.list).toMatchObject([
      { name: 'Bäckerei Groß', type: 'BUSINESS' },
    ]);
    expect((await own.get('/v1/solar/project-summary')).body.statuses).toEqual([
      { status: 'REGISTERED', projects: 2, kwp: 4.25 },
    ]);

    await placeSomeSites(installation.db);
    const [pin] = (await own.get('/v1/solar/project-pins', { country: 'AT' })).body.list;
    expect([pin.id, Math.round(pin.lat), Math.round(pin.lng)]).toEqual([id, 47, 15]);
    await staff.post(`${PROJECTS}/reverse`, { ids: [id] });
    expect([await found({}), await found({ updatedSince: updatedAt })]).toEqual([[other.id], [id]]);
  });

  test("registered work ranks an installer's stores for twelve months", async () => {
    const busy = await newInstaller(installation);
    const place = { lat: 60, lng: 20 };
    const [near, far] = await addStores(installation, [place, { ...place, lat: 60.1, partnerId: busy.partnerId }]);
    const ranked = async () =>
      (
        await installation.get('/v1/consumer/trader', { ...place, radius: 50, sortOrder: 'BRAND_RANKING' })
      ).body.list.map(({ orgunitID }) => orgunitID);
    expect(await ranked()).toEqual([near, far]);
    await busy.register();
    expect(await ranked()).toEqual([far, near]);

    installation.setTime(Date.now() + 367 * 86_400_000);
    await ageVolumes.run(installation.platform);
    expect(await ranked()).toEqual([near, far]);
  });
});

test('the installer is mailed each change of status by staff, once', async () => {
  const own = await newInstaller(installation);
  const { id } = await own.register({ name: 'Barn' });
  const manager = await signedInAs(installation, 'SOLARMANUFCT');
  const move = (verb, body) => manager.post(`${PROJECTS}/${verb}`, { ids: [id], ...body });
  await move('revalidate');
  await move('invalidate', { reason: 'The invoice is for other panels.' });
  await move('revalidate');
  await move('reverse', { reason: 'Registered twice.' });
  await move('reverse');

  expect(await installation.mailTo(own.user.email)).toMatchObject([
    { subject: 'Project marked as invalid: Barn', text: expect.stringContaining('The invoice is for other panels.') },
    { subject: 'Project valid again: Barn', text: expect.stringContaining(`/portal/registration/${id}`) },
    { subject: 'Project reversed: Barn', text: expect.stringContaining('Registered twice.') },
  ]);
});

test("projects are found by contest, as a distributor's proposals, and by the filters' other names", async () => {
  const own = await newInstaller(installation);
  const found = async (query, client = own) => (await client.get(PROJECTS, query)).body.list.map(({ id }) => id);
  const [slug, award] = [unique('draw-'), unique('award-')];
  const contestId = await openContest(installation, 'SWEEPSTAKE', { slug, name: 'Draw', productIDs: [world.alphaId] });
  const awardId = await openContest(installation, 'AWARD', { slug: award, name: 'Award' });
  const scoring = await own.register();
  const twinPeaks = await deliver(installation, 2, { productId: world.twinPeakId });
  const other = await own.register({ panels: twinPeaks, installationType: 'COMMERCIAL' });
  expect(await found({ campaignCode: slug })).toEqual([]);

  await own.put(`/v1/contests/${contestId}/participation`, { termsAccepted: true });
  await enterAward(own, awardId, other.id);
  expect(await found({ campaignCode: slug })).toEqual([scoring.id]);
  expect(await found({ campaignCode: award })).toEqual([other.id]);
  expect(await found({ campaignCode: 'no-such-contest' })).toEqual([]);
  expect((await read(scoring.id, own)).campaigns).toEqual([{ id: contestId, name: 'Draw', campaignCode: slug }]);
  expect((await read(other.id, own)).campaigns).toEqual([{ id: awardId, name: 'Award', campaignCode: award }]);

  const partnerId = await addPartner(installation);
  await installation.transaction(async (tx) => {
    const fields = { name: unique('Trade'), countries: ['DE'], partnerId };
    const now = installation.platform.clock();
    await linkInstaller(tx, await createDistributor(tx, installation.brand.id, fields, now), own.partnerId);
  });
  const proposed = await draft(
    { installerID: own.partnerId },
    await signedInAs(installation, 'SOLARDIST', { partnerId }),
  );
  const ownDraft = await draft({}, own);
  expect(await found({ proposal: true })).toEqual([proposed.id]);
  expect(await found({ proposal: false, statusList: '0' })).toEqual([ownDraft.id]);

  const ofOther = [{ projectid: other.id }, { registrationid: other.id }, { type: 'COMMERCIAL' }];
  for (const query of [...ofOther, { ownerID: other.consumer.consumerID }])
    expect(await found(query)).toEqual([other.id]);
  expect(await found({ salesOrgBrand: installation.brand.id + 1 })).toEqual([]);
});
