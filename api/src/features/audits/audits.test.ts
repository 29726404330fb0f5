import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { addStores } from '../../testing/stores.ts';
import { signedInAs, unique } from '../../testing/users.ts';
import { AUDIT_STATUSES } from './statuses.ts';

const PHOTO = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const ask = (key, kind, more) => ({ key, label: key, kind, required: false, ...more });
const QUESTIONS = [
  ask('display', 'YES_NO', { required: true }),
  ask('devices', 'NUMBER', { required: true }),
  ask('place', 'SINGLE_CHOICE', { options: ['Window', 'Shelf'] }),
  ask('material', 'MULTIPLE_CHOICE', { options: ['Poster', 'Flyer'] }),
  ask('trained', 'DATE'),
  ask('notes', 'TEXT'),
];

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
let manager: typeof staff;

beforeAll(async () => {
  app = await openInstallation();
  // It is already 31 August in Berlin.
  app.setTime('2026-08-30T22:30:00Z');
  [staff, manager] = [await signedInAs(app, 'RMANUFCT'), await signedInAs(app, 'KAM')];
});
afterAll(() => app.close());

const addStore = async (fields) =>
  (await addStores(app, [{ relation: { accountManagerId: manager.user.id }, ...fields }]))[0];
const auditsOf = async (query) => (await staff.get('/v1/audits', query)).body.list;
const move = (client, { id }, status, reason) => client.post(`/v1/audits/${id}/status`, { status, reason });
const faultsOf = ({ body }) => body.errors.map(({ pointer, code }) => `${pointer} ${code}`);

async function datesOf(storeId) {
  const { body } = await staff.get(`/v1/stores/${storeId}`);
  return [body.lastauditdate, body.nextauditdate];
}

async function campaignFor(storeIDs, fields) {
  const { body } = await staff.post('/v1/audit-campaigns', {
    name: 'Shelf check',
    questions: [],
    dueOn: '2026-09-15',
    ...fields,
  });
  const path = `/v1/audit-campaigns/${body.id}`;
  await staff.post(`${path}/stores`, { storeIDs });
  return { id: body.id, path, audits: await auditsOf({ campaignID: body.id, sortOrder: 'ID_ASC' }) };
}

test('an audit is saved bit by bit, transmitted when complete, decided, and followed by the next', async () => {
  const storeId = await addStore();
  const {
    audits: [audit],
  } = await campaignFor([storeId], { questions: QUESTIONS, photosRequired: 1, intervalMonths: 6 });
  const path = `/v1/audits/${audit.id}`;
  expect(await datesOf(storeId)).toEqual([null, '2026-09-15']);

  await manager.patch(path, { answers: { display: false, notes: 'Dusty' } });
  await manager.post(`${path}/files`, PDF_FILE, { name: 'plan.pdf', type: 'PHOTO' });
  expect(faultsOf(await move(manager, audit, 'TRANSMITTED'))).toEqual([
    '/answers/devices required',
    '/files too_few_photos',
  ]);
  const { body } = await manager.patch(path, { answers: { devices: 0, notes: null, material: ['Flyer'] } });
  expect(body.answers).toEqual({ display: false, devices: 0, material: ['Flyer'] });
  await manager.post(`${path}/files`, PHOTO, { name: 'shelf.png', type: 'PHOTO' });

  expect((await move(manager, audit, 'TRANSMITTED')).body).toMatchObject({
    auditedOn: '2026-08-31',
    auditor: 'Test User',
    nextStatuses: [],
  });
  expect(await datesOf(storeId)).toEqual(['2026-08-31', '2027-02-28']);
  expect((await manager.patch(path, { remark: 'Late' })).body.code).toBe('audit_not_open');
  expect((await manager.post(`${path}/files`, PHOTO, { name: 'late.png' })).body.code).toBe('audit_not_open');
  expect((await move(manager, audit, 'APPROVED')).status).toBe(403);
  expect(faultsOf(await move(staff, audit, 'REJECTED'))).toEqual(['/reason required']);

  const decisions = await Promise.all([move(staff, audit, 'APPROVED'), move(staff, audit, 'APPROVED')]);
  expect(decisions.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await auditsOf({ storeID: storeId })).toMatchObject([
    { status: 'OPEN', dueOn: '2027-02-28', started: false },
    { status: 'APPROVED' },
  ]);
  expect(await datesOf(storeId)).toEqual(['2026-08-31', '2027-02-28']);
});

test('only the listed moves are possible between the six statuses', async () => {
  const {
    audits: [audit],
  } = await campaignFor([await addStore()]);
  const possible = {};
  for (const from of AUDIT_STATUSES) {
    possible[from] = [];
    for (const to of AUDIT_STATUSES) {
      await app.db
        .updateTable('audits')
        .set({ status: from, auditedOn: from === 'OPEN' ? null : '2026-08-01' })
        .where('id', '=', audit.id)
        .execute();
      if ((await move(staff, audit, to, 'Because')).status === 200) possible[from].push(to);
    }
  }
  expect(possible).toEqual({
    OPEN: ['TRANSMITTED'],
    TRANSMITTED: ['OPEN', 'IN_VERIFICATION', 'APPROVED_FOR_INITIAL_ORDER', 'APPROVED', 'REJECTED'],
    IN_VERIFICATION: ['OPEN', 'APPROVED_FOR_INITIAL_ORDER', 'APPROVED', 'REJECTED'],
    APPROVED_FOR_INITIAL_ORDER: ['IN_VERIFICATION', 'APPROVED', 'REJECTED'],
    APPROVED: [],
    REJECTED: [],
  });
});

test('questions and answers that do not fit are refused by name', async () => {
  const {
    path,
    audits: [audit],
  } = await campaignFor([await addStore()], { questions: QUESTIONS });
  const answers = {
    display: 'yes',
    devices: '3',
    place: 'Roof',
    material: ['Flyer', 'Flyer'],
    trained: '2026-02-30',
    notes: 4,
  };
  expect(faultsOf(await manager.patch(`/v1/audits/${audit.id}`, { answers: { ...answers, other: 1 } }))).toEqual([
    ...Object.keys(answers).map((key) => `/answers/${key} invalid_value`),
    '/answers/other unknown_field',
  ]);
  const questions = [ask('a', 'TEXT'), ask('a', 'SINGLE_CHOICE', { options: ['One'] })];
  expect(faultsOf(await staff.patch(path, { questions }))).toEqual([
    '/questions/1/key duplicate_key',
    '/questions/1/options too_few_options',
  ]);
});

test('a started audit keeps its questions, and outlives the end of its campaign', async () => {
  const { id, path, audits } = await campaignFor([await addStore(), await addStore()], {
    questions: QUESTIONS,
    intervalMonths: 1,
  });
  await manager.patch(`/v1/audits/${audits[0].id}`, { answers: { display: true, devices: 2 } });
  await staff.patch(path, { questions: [ask('light', 'YES_NO')], dueOn: '2026-08-30' });
  const [started, planned] = await Promise.all(
    audits.map(async (audit) => (await staff.get(`/v1/audits/${audit.id}`)).body),
  );
  expect([started.questions.length, planned.questions.length, planned.overdue]).toEqual([6, 1, true]);

  expect((await staff.delete(path)).body.code).toBe('audit_campaign_in_use');
  expect((await staff.get(path)).body.counts.open).toBe(2);
  await staff.patch(path, { ended: true });
  await move(manager, started, 'TRANSMITTED');
  await move(staff, started, 'APPROVED');
  expect(await auditsOf({ campaignID: id })).toMatchObject([{ id: started.id, status: 'APPROVED' }]);
});

test('stores are chosen by tier or singly, once each, and sort by their next audit', async () => {
  const name = unique('Shop');
  const [gold, plain, unaudited] = [
    await addStore({ name, relation: { tier: 'RCSP_GOLD' } }),
    await addStore({ name }),
    await addStore({ name }),
  ];
  await addStore({ relation: { tier: 'RCSP_GOLD', active: false } });
  const { path } = await campaignFor([]);
  const add = async (choice) => (await staff.post(`${path}/stores`, choice)).body;
  expect(await add({ audience: { tiers: ['RCSP_GOLD'] } })).toEqual({ opened: 1 });
  expect(await add({ storeIDs: [gold, plain], dueOn: '2026-09-01' })).toEqual({ opened: 1 });
  expect((await add({ audience: { tiers: ['WOOD'] } })).errors[0].pointer).toBe('/audience/tiers/0');
  const { body } = await staff.get('/v1/stores', { q: name, sortOrder: 'NEXT_AUDIT_ASC' });
  expect(body.list.map(({ id }) => id)).toEqual([plain, gold, unaudited]);

  const partners = async (client, sortOrder) => (await client.get('/v1/partners', { sortOrder, limit: 1000 })).body;
  const ours = body.list.map(({ partner, nextauditdate }) => ({ id: partner.id, nextauditdate }));
  const { list } = await partners(staff, 'NEXT_AUDIT_ASC');
  expect(list.filter((partner) => ours.some(({ id }) => id === partner.id))).toMatchObject(ours);

  const marketing = await signedInAs(app, 'COMGROUP');
  expect((await partners(marketing, 'NEXT_AUDIT_ASC')).status).toBe(403);
  expect((await partners(marketing, 'ID_ASC')).list.filter(({ nextauditdate }) => nextauditdate)).toEqual([]);
  expect((await marketing.get(`/v1/stores/${gold}`)).body.nextauditdate).toBeNull();
  expect((await marketing.get('/v1/stores', { sortOrder: 'NEXT_AUDIT_ASC' })).status).toBe(403);
});

test('merging and deleting stores loses no started audit and no ticket', async () => {
  const [kept, twin] = [await addStore({ name: 'Kept' }), await addStore({ name: 'Twin' })];
  const { id, audits } = await campaignFor([kept, twin]);
  const onlyPlanned = await campaignFor([kept, twin]);
  const { body: ticket } = await manager.post(`/v1/audits/${audits[1].id}/tickets`, { title: 'Mend the light' });

  expect((await staff.post('/v1/stores/merge', { keepID: kept, ids: [twin] })).status).toBe(204);
  expect(await auditsOf({ campaignID: id })).toMatchObject([{ id: audits[1].id, store: { id: kept }, openTickets: 1 }]);
  expect(await auditsOf({ campaignID: onlyPlanned.id })).toHaveLength(1);

  expect((await staff.delete(`/v1/stores/${kept}`)).status).toBe(204);
  expect(await auditsOf({ campaignID: onlyPlanned.id })).toEqual([]);
  await manager.patch(`/v1/audit-tickets/${ticket.id}`, { status: 'CLOSED' });
  expect((await manager.get(`/v1/audits/${audits[1].id}`)).body).toMatchObject({
    store: { id: null, name: 'Kept' },
    openTickets: 0,
    tickets: [{ title: 'Mend the light', status: 'CLOSED' }],
  });
});
