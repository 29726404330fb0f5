import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { saveSetting } from '../../core/settings.ts';
import { coinsOf, IN_APAC } from '../../testing/coins.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { keyOf } from '../../testing/integrations.ts';
import { addProject, completeForm, deliver, newInstaller, PDF_FILE } from '../../testing/projects.ts';
import { signedInAs, unique } from '../../testing/users.ts';
import { projectSettings } from '../projects/settings.ts';

const REQUESTS = '/v1/solar/project-requests';
const PROJECTS = '/v1/solar/projects';

let app: Installation;
let reviewer: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  reviewer = await signedInAs(app, 'BACKOFFICEREV');
});
afterAll(() => app.close());

const newSerials = async (count, fields) => (await deliver(app, count, fields)).map((own) => own.serialnumber);
const asPanels = (serials) => serials.map((serialnumber) => ({ serialnumber }));
const approve = ({ id }, body = {}) => reviewer.post(`${REQUESTS}/${id}/approve`, body);
const reject = ({ id }, answer) => reviewer.post(`${REQUESTS}/${id}/reject`, { answer });
const read = async ({ id }) => (await reviewer.get(`${PROJECTS}/${id}`)).body;
const serialsOf = async ({ id }) =>
  (await reviewer.get(`${PROJECTS}/${id}/panels`)).body.list.map(({ serialnumber }) => serialnumber);
const certificatesOf = ({ id }) =>
  app.db.selectFrom('certificates').select('status').where('projectId', '=', id).orderBy('version').execute();

async function tryToRegister(installer, serials) {
  const form = await completeForm(app, { panels: asPanels(serials) });
  return (await installer.post(`${PROJECTS}/create-and-register`, form)).status;
}

async function roof() {
  const name = unique('Roofers');
  const installer = await newInstaller(app, { name, ...IN_APAC });
  const serials = await newSerials(3);
  const project = await installer.register({ panels: asPanels(serials) });
  const ask = (kind, fields) => installer.post(REQUESTS, { projectID: project.id, kind, reason: 'Please', ...fields });
  const swap = (kind, ...pairs) =>
    ask(kind, { panels: pairs.map(([serialnumber, newSerialnumber]) => ({ serialnumber, newSerialnumber })) });
  return { installer, name, project, serials, ask, swap };
}

describe('change requests', () => {
  test('an approved serial change renews the certificate, shows in the history and frees the mistyped serial', async () => {
    const { installer, project, serials, swap } = await roof();
    const [right] = await newSerials(1);
    const { body: request } = await swap('SERIAL_CHANGE', [serials[0].toLowerCase(), right]);
    const files = `${REQUESTS}/${request.id}/files`;
    const { body: file } = await installer.post(files, PDF_FILE, { name: 'label.pdf' });
    expect(await serialsOf(project)).toEqual(serials);

    expect((await approve(request, { answer: 'Mended <now>' })).body.status).toBe('APPROVED');
    expect(await serialsOf(project)).toEqual([serials[1], serials[2], right]);
    expect(await certificatesOf(project)).toEqual([{ status: 'SUPERSEDED' }, { status: 'VALID' }]);
    const { list: history } = (await installer.get(`${PROJECTS}/${project.id}/history`)).body;
    expect(history[0]).toMatchObject({ action: 'UPDATED', fields: ['panels'] });
    expect((await app.mailTo(installer.user.email)).at(-1).text).toContain('Mended <now>');
    expect((await installer.delete(`${files}/${file.fileID}`)).body.code).toBe('request_closed');
    expect(await tryToRegister(installer, [serials[0]])).toBe(201);
  });

  test('a replaced panel is never registered again, not even after a reversal', async () => {
    const { installer, project, serials, ask, swap } = await roof();
    const [spare] = await newSerials(1);
    const earned = await coinsOf(app, installer.partnerId);
    expect(earned).toBeGreaterThan(0);
    await approve((await swap('PANEL_REPLACEMENT', [serials[0], spare])).body);
    expect(await coinsOf(app, installer.partnerId)).toBe(earned);
    expect(await read(project)).toMatchObject({ panelCount: 3, registeredSystemSize: 1.2 });
    expect(await tryToRegister(installer, [serials[0]])).toBe(409);
    expect((await swap('SERIAL_CHANGE', [spare, serials[0]])).body.errors).toMatchObject([{ code: 'serial_taken' }]);

    await approve((await ask('REVERSAL', { reason: 'Sale cancelled' })).body);
    expect(await read(project)).toMatchObject({ status: 'REVERSED', statusReason: 'Sale cancelled' });
    expect(await coinsOf(app, installer.partnerId)).toBe(0);
    expect(await tryToRegister(installer, [serials[0]])).toBe(409);
    expect(await tryToRegister(installer, [serials[1]])).toBe(201);
  });

  test('every faulty serial is named at once', async () => {
    const { installer, serials, swap } = await roof();
    const palletNumber = unique('PAL');
    const [free] = await newSerials(2, { palletNumber });
    const pairs = [
      ['NOT-MINE', 'A-1'],
      [serials[0], free],
      [serials[0], 'A-2'],
      [serials[1], free],
      [serials[2], palletNumber],
    ];
    expect((await swap('SERIAL_CHANGE', ...pairs)).body.errors).toMatchObject([
      { pointer: '/panels/0/serialnumber', code: 'serial_not_in_project' },
      { pointer: '/panels/2/serialnumber', code: 'serial_repeated' },
      { pointer: '/panels/3/newSerialnumber', code: 'new_serial_repeated' },
      { pointer: '/panels/4/newSerialnumber', code: 'not_a_serial' },
    ]);
    expect((await installer.get(REQUESTS)).body.total).toBe(0);
  });

  test('a request whose new serial was taken meanwhile says so, and stays open when approving fails', async () => {
    const { installer, project, serials, swap } = await roof();
    const [wanted] = await newSerials(1);
    const { body: request } = await swap('PANEL_REPLACEMENT', [serials[0], wanted]);
    await tryToRegister(installer, [wanted]);
    expect((await approve(request)).body.code).toBe('unusable_serials');
    expect((await reviewer.get(`${REQUESTS}/${request.id}`)).body).toMatchObject({
      status: 'OPEN',
      obstacle: { detail: `${wanted} is registered already.` },
    });
    expect(await serialsOf(project)).toEqual(serials);
  });

  test('a new owner is a consumer of its own, and neither the request nor the log holds the name', async () => {
    const { project, ask } = await roof();
    const stranger = (await roof()).project.consumer.consumerID;
    const change = async (consumer) => (await ask('OWNER_CHANGE', { consumer })).body;
    expect((await change({ consumerID: stranger })).code).toBe('unknown_consumer');
    expect((await change({ consumerID: project.consumer.consumerID })).code).toBe('same_owner');
    expect((await change({ person: {} })).errors).toMatchObject([{ pointer: '/consumer/person/lastname' }]);

    const request = await change({ person: { lastname: 'Newcomer' } });
    expect((await read(project)).consumer.name).toBe('Alex Example');
    expect((await approve(request)).body.consumer.name).toBe('Newcomer');
    expect((await read(project)).consumer.name).toBe('Newcomer');
    expect(await certificatesOf(project)).toHaveLength(2);
    for (const table of ['projectRequests', 'changes']) {
      expect(JSON.stringify(await app.db.selectFrom(table).selectAll().execute())).not.toContain('Newcomer');
    }
  });

  test('a project has one open request of a kind, until that is withdrawn, rejected or overtaken by a reversal', async () => {
    const { installer, project, ask } = await roof();
    const { body: first } = await ask('REVERSAL');
    expect((await ask('REVERSAL')).body.code).toBe('request_open');
    await installer.post(`${REQUESTS}/${first.id}/withdraw`);
    expect((await approve(first)).body.code).toBe('request_closed');
    await reject((await ask('REVERSAL')).body, 'The system is running');
    expect((await app.mailTo(installer.user.email)).at(-1).text).toContain('The system is running');
    expect((await read(project)).status).toBe('REGISTERED');

    await ask('OWNER_CHANGE', { consumer: { company: 'Next Ltd' } });
    await approve((await ask('REVERSAL')).body);
    const { list } = (await installer.get(REQUESTS, { sortOrder: 'ID_ASC' })).body;
    expect(list.map(({ status }) => status)).toEqual(['WITHDRAWN', 'REJECTED', 'OBSOLETE', 'APPROVED']);
    expect((await ask('REVERSAL')).body.code).toBe('project_reversed');
    const draft = await addProject(app, installer.partnerId, { register: false });
    expect((await ask('REVERSAL', { projectID: draft.id })).body.code).toBe('project_not_registered');
  });

  test('of several decisions at once, one counts', async () => {
    const { installer, project, ask } = await roof();
    const { body: request } = await ask('REVERSAL');
    const answers = await Promise.all([approve(request), reject(request, 'No'), approve(request)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    const { status } = answers.find((answer) => answer.status === 200).body;
    expect((await read(project)).status).toBe(status === 'APPROVED' ? 'REVERSED' : 'REGISTERED');
    expect(await app.mailTo(installer.user.email)).toHaveLength(1);
  });

  test('an API key asks and follows what has changed since', async () => {
    const { installer, project } = await roof();
    const key = await keyOf(app, installer, ['projects:write']);
    const { body: request } = await key.post(REQUESTS, { projectID: project.id, kind: 'REVERSAL', reason: 'Twice' });
    const { updatedAt } = (await approve(request)).body;
    const since = async (time) => (await key.get(REQUESTS, { updatedSince: new Date(time).toISOString() })).body.list;
    expect(await since(updatedAt)).toMatchObject([{ id: request.id, status: 'APPROVED' }]);
    expect(await since(Date.parse(updatedAt) + 1)).toEqual([]);
  });
});

describe('disputes', () => {
  async function dispute(serials, fields) {
    const name = unique('Rivals');
    const installer = await newInstaller(app, { name });
    const { body: draft } = await installer.post(PROJECTS, await completeForm(app, { panels: asPanels(serials) }));
    const form = { projectID: draft.id, kind: 'DISPUTE', reason: 'On our roof', ...fields };
    return { installer, name, draft, request: (await installer.post(REQUESTS, form)).body };
  }

  test('an upheld dispute moves the serials, and neither installer learns of the other', async () => {
    const holder = await roof();
    const { installer, name, draft, request } = await dispute([holder.serials[0], ...(await newSerials(1))]);
    expect(request).toMatchObject({ disputedSerials: [holder.serials[0]], otherProjects: [] });
    expect((await reviewer.get(`${REQUESTS}/${request.id}`)).body.otherProjects).toEqual([
      { id: holder.project.id, serials: [holder.serials[0]], wouldBeEmpty: false },
    ]);
    expect((await holder.installer.get(`${REQUESTS}/${request.id}`)).status).toBe(404);

    const earned = await coinsOf(app, holder.installer.partnerId);
    await approve(request, { answer: `Well done, ${name}` });
    expect(await coinsOf(app, holder.installer.partnerId)).toBeCloseTo((earned * 2) / 3);
    expect(await serialsOf(holder.project)).toEqual(holder.serials.slice(1));
    expect((await installer.post(`${PROJECTS}/${draft.id}/register`)).body.status).toBe('REGISTERED');
    const told = await app.mailTo(holder.installer.user.email);
    expect(told.at(-1).text).toContain(holder.serials[0]);
    expect(JSON.stringify(told)).not.toContain(name);
    const seen = [await app.mailTo(installer.user.email), (await installer.get(`${REQUESTS}/${request.id}`)).body];
    for (const secret of [holder.name, holder.project.name]) expect(JSON.stringify(seen)).not.toContain(secret);
  });

  test('other projects are reversed if nothing is left of them or the reviewer says so, and the draft can register at once', async () => {
    const [emptied, chosen, bystander] = [await roof(), await roof(), await roof()];
    const { draft, request } = await dispute([...emptied.serials, chosen.serials[0]], { registerIfUpheld: true });
    expect((await approve(request, { reverseProjectIDs: [bystander.project.id] })).body.code).toBe('not_in_dispute');
    await approve(request, { reverseProjectIDs: [chosen.project.id] });
    const statuses = [];
    for (const project of [emptied.project, chosen.project, bystander.project, draft]) {
      statuses.push((await read(project)).status);
    }
    expect(statuses).toEqual(['REVERSED', 'REVERSED', 'REGISTERED', 'REGISTERED']);
  });

  test('a serial that was retired by mistake can be won back', async () => {
    const { project, serials, swap } = await roof();
    await approve((await swap('PANEL_REPLACEMENT', [serials[0], unique('SPARE')])).body);
    const { draft, request } = await dispute([serials[0]], { registerIfUpheld: true });
    await approve(request);
    expect((await read(draft)).status).toBe('REGISTERED');
    expect((await read(project)).panelCount).toBe(3);
  });

  test('of two disputes over one serial, the second cannot take it from the winner unseen', async () => {
    const { serials } = await roof();
    const first = await dispute([serials[0]], { registerIfUpheld: true });
    const second = await dispute([serials[0]]);
    await approve(first.request);
    expect((await approve(second.request)).body.code).toBe('no_conflict');
    expect(await serialsOf(first.draft)).toEqual([serials[0]]);
  });

  test("a dispute needs another installer's serials, and ends with its draft", async () => {
    const holder = await roof();
    expect((await dispute(await newSerials(1))).request.code).toBe('no_conflict');
    const own = await addProject(app, holder.installer.partnerId, {
      register: false,
      panels: asPanels(holder.serials),
    });
    expect((await holder.ask('DISPUTE', { projectID: own.id })).body.code).toBe('serials_are_own');

    const { installer, draft } = await dispute(holder.serials);
    await installer.delete(`${PROJECTS}/${draft.id}`);
    expect((await installer.get(REQUESTS)).body.list).toMatchObject([{ status: 'OBSOLETE', project: null }]);
    expect((await holder.installer.get(REQUESTS)).body.total).toBe(0);
  });
});

test('an approval that is repeated under its Idempotency-Key gets the first answer', async () => {
  const { id } = (await (await roof()).ask('REVERSAL')).body;
  const once = () => reviewer.send('POST', `${REQUESTS}/${id}/approve`, {}, {}, { 'idempotency-key': `approve-${id}` });
  const first = await once();
  expect(await once()).toMatchObject({ status: 200, body: first.body });
  expect((await approve({ id })).status).toBe(409);
});

test('a serial that was registered before its beginning became a prefix is found, claimed, replaced and won', async () => {
  const installer = await newInstaller(app);
  const [broken, contested, spare] = [`OLD:${unique('A')}`, `OLD:${unique('B')}`, unique('C')];
  const withModel = (serials) => serials.map((serialnumber) => ({ serialnumber, model: 'Alpha 400' }));
  const project = await installer.register({ panels: withModel([broken, contested]) });
  const rival = await newInstaller(app);
  const { body: draft } = await rival.post(PROJECTS, await completeForm(app, { panels: withModel([contested]) }));
  const savePrefixes = (list) =>
    app.transaction((tx) => saveSetting(tx, app.brand.id, projectSettings.serialPrefixes, list));
  await savePrefixes(['OLD:']);
  onTestFinished(() => savePrefixes([]));

  expect.soft((await installer.get(PROJECTS, { serialnumber: broken })).body.total).toBe(1);
  const claim = { projectID: project.id, kind: 'DEFECT', description: 'Dead', serials: [broken] };
  expect.soft((await installer.post('/v1/solar/claims', claim)).body.serials).toEqual([broken]);
  const panels = [{ serialnumber: broken, newSerialnumber: spare }];
  const replacement = { projectID: project.id, kind: 'PANEL_REPLACEMENT', reason: 'Hail', panels };
  await approve((await installer.post(REQUESTS, replacement)).body);
  await approve((await rival.post(REQUESTS, { projectID: draft.id, kind: 'DISPUTE', reason: 'Ours' })).body);
  expect(await serialsOf(project)).toEqual([spare]);
});
