import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { IN_APAC, IN_EMEA, install, newMember, presets, staffKey } from '../../testing/coins.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addProject, completeForm, deliver, solarWorld } from '../../testing/projects.ts';
import { signedInAs, unique } from '../../testing/users.ts';
import { rateFor } from '../programmes/rates.ts';
import type { Programme } from '../programmes/tables.ts';
import { planProjects } from '../projects/plan-projects.ts';
import { saveProjects } from '../projects/save-projects.ts';
import { projectForm } from '../projects/schemas.ts';
import { verifyDeliveredPanels } from '../projects/verify-panels.ts';
import { settlePendingCoins } from './pending.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof staffKey>>;
let apac: Programme;
let emea: Programme;

beforeAll(async () => {
  app = await openInstallation();
  staff = await staffKey(app);
  ({ apac, emea } = await presets(app));
});
beforeEach(() => app.setTime('2025-06-02T10:00Z'));
afterEach(async () => expect(await app.run('check', {})).toContain('Everything agrees'));
afterAll(() => app.close());

const statusOf = async ({ id }, query?) => (await staff.get(`/v1/solar/projects/${id}/coins`, query)).body;
const movements = async (member) => (await member.statement()).map(({ cause, coins }) => `${cause} ${coins}`);
const balanceOf = async (member) => (await member.coins()).balance;
const catchUp = () => settlePendingCoins.run(app.platform, undefined);
const unknownPanel = () => ({ serialnumber: unique('X').toUpperCase(), model: 'Alpha 400' });

/** Only the jobs for coins: the others would draw every certificate. */
async function runQueued() {
  const { rows } = await sql`delete from graphile_worker._private_jobs
    where task_id = (select id from graphile_worker._private_tasks where identifier = ${settlePendingCoins.name})
    returning payload`.execute(app.db);
  for (const { payload } of rows) await settlePendingCoins.run(app.platform, payload);
}

async function addMany(partnerId, source, forms) {
  const { staff: actor } = await solarWorld(app);
  const [intent, now] = [{ brandId: app.brand.id, register: true }, app.platform.clock()];
  const parsed = [];
  for (const form of forms)
    parsed.push(projectForm.parse(await completeForm(app, { installerID: partnerId, ...form })));
  return app.transaction(async (tx) =>
    saveProjects(tx, actor, { ...intent, source }, await planProjects(tx, actor, intent, parsed, now), now),
  );
}

describe('the presets', () => {
  test.each([
    ['Alpha', 'REC405AA Pure P', 2, 4],
    ['REC Alpha Pure-R Series', 'REC420AA', 2, 4],
    [null, 'ALPHA 405', 2, 4],
    ['TwinPeak', 'REC370TP4 Black', 1, 2],
    ['TwinPeak', 'TwinPeak 5 400', 1, 2],
    ['Twin Peak 4', 'REC370', 1, 2],
    ['TwinPeak', 'REC350TP2S 72', undefined, 2],
    ['TwinPeak', 'TwinPeak 400', undefined, 2],
    ['N-Peak', 'REC380NP2', undefined, undefined],
    ['Alphabet', 'Alphabet 1', undefined, undefined],
  ])('a kW of the family %s, model %s, gives %s in APAC and %s in EMEA', (family, model, ...coins) => {
    expect([apac, emea].map(({ rates }) => rateFor(rates, { family, model }, '2023-01-01')?.coinsPerKw)).toEqual(coins);
  });

  test('installations earn from 1 January 2023', async () => {
    for (const [place, coins] of [
      [IN_APAC, 20],
      [IN_EMEA, 40],
    ]) {
      const member = await newMember(app, place);
      const early = await install(app, member, 10, { installationDate: '2022-12-31' });
      await install(app, member, 10, { installationDate: '2023-01-01' });
      expect(await statusOf(early)).toMatchObject({ status: 'INVALID', reason: 'INSTALLATION_DATE_INVALID' });
      expect(await balanceOf(member)).toBe(coins);
    }
  });

  test('a new brand has them too, and EMEA has no value until staff set one', async () => {
    const admin = await signedInAs(app, 'SYSADMIN');
    await admin.post('/v1/brands', { slug: 'second', name: 'Second' });
    expect((await admin.get('/v1/programmes', { brand: 'second' })).body.list).toMatchObject([
      { reward: 'VOUCHER', coinValue: { amountMinor: 500, currency: 'AUD' }, voucherMonths: 12, expiryDay: null },
      { reward: 'BUDGET', coinValue: null, currency: 'EUR', termsRequired: true },
    ]);
    expect(apac.levels.map(({ supportFund }) => supportFund?.amountMinor)).toEqual([undefined, 500_000, 500_000]);
  });
});

describe('a project', () => {
  test('of 10 kW of Alpha in APAC, reversed twice, gives +20 and one −20', async () => {
    const member = await newMember(app, IN_APAC);
    const project = await install(app, member, 10);
    for (const _ of [1, 2]) await staff.post('/v1/solar/projects/reverse', { ids: [project.id] });
    expect(await movements(member)).toEqual(['EARNED 20', 'TAKEN_BACK -20']);
    expect(await statusOf(project)).toMatchObject({ coins: 0, reason: 'CAMPAIGN_ITEM_CANCELLED_BY_SYSTEM' });
  });

  test('shows an estimate as a draft, earns by its panels, and follows edits, invalidation and a move', async () => {
    const [member, other] = [await newMember(app, IN_EMEA), await newMember(app, IN_APAC)];
    const { twinPeakId } = await solarWorld(app);
    const draft = await addProject(app, member.partnerId, { register: false, systemSize: 9 });
    const path = `/v1/solar/projects/${draft.id}`;
    expect(await statusOf(draft)).toMatchObject({ status: 'NOT_TRIGGERED', estimate: 16, coins: 0 });

    await member.post(`${path}/register`);
    expect(await statusOf(draft)).toMatchObject({
      status: 'GRANTED',
      coins: 16,
      sizeMismatch: true,
      expiresOn: '2026-03-31',
    });
    await staff.patch(`${path}/panels`, { add: await deliver(app, 1, { productId: twinPeakId }) });
    await staff.post('/v1/solar/projects/invalidate', { ids: [draft.id], reason: 'Unclear' });
    expect(await statusOf(draft, { language: 'de' })).toMatchObject({
      reason: 'CAMPAIGN_ITEM_INVALID',
      message: expect.stringContaining('ungültig'),
    });
    await staff.post('/v1/solar/projects/revalidate', { ids: [draft.id] });
    expect(await member.coins()).toMatchObject({ balance: 16.5, spendable: 16, volume: { totalKw: 4.25 } });
    await staff.patch(path, { installerID: other.partnerId });

    expect(await movements(member)).toEqual([
      'EARNED 16',
      'CORRECTED 0.5',
      'TAKEN_BACK -16.5',
      'EARNED 16.5',
      'TAKEN_BACK -16.5',
    ]);
    expect((await member.statement())[0].project).toEqual({ id: draft.id, name: '' });
    expect(await other.coins()).toMatchObject({ balance: 8.25, expiring: [] });
  });

  test('holds the coins of unknown serials until their delivery comes, or staff decide', async () => {
    const member = await newMember(app, IN_EMEA);
    const late = unknownPanel();
    const mixed = await addProject(app, member.partnerId, { panels: [...(await deliver(app, 1)), late] });
    const doubtful = await addProject(app, member.partnerId, { panels: [unknownPanel()] });
    expect(await member.coins()).toMatchObject({ balance: 1.6, held: 3.2 });
    expect((await staff.get('/v1/coins/projects', { partnerID: member.partnerId, status: 'HELD' })).body.total).toBe(2);

    await deliver(app, 1, { serial: late.serialnumber });
    await app.transaction((tx) => verifyDeliveredPanels(tx, app.brand.id, [late.serialnumber], app.platform.clock()));
    expect(await statusOf(mixed)).toMatchObject({ status: 'GRANTED', coins: 3.2, held: 0 });
    const both = await staff.post('/v1/coins/projects/release', { ids: [mixed.id, doubtful.id] });
    expect(both.body.code).toBe('nothing_held');

    await staff.post('/v1/coins/projects/refuse', { ids: [doubtful.id], reason: 'Not ours' });
    expect(await statusOf(doubtful)).toMatchObject({
      reason: 'CAMPAIGN_ITEM_WITH_VALIDATION_ERRORS',
      decisionReason: 'Not ours',
    });
    await staff.post('/v1/coins/projects/release', { ids: [doubtful.id] });
    expect(await member.coins()).toMatchObject({ balance: 4.8, held: 0 });
  });

  test('that a program sends twice without serials is held the second time', async () => {
    const member = await newMember(app, IN_EMEA);
    const form = await completeForm(app, { panels: [{ model: 'Alpha 400', quantity: 10 }] });
    await member.post('/v1/solar/projects/create-and-register', form);
    const { body: second } = await member.post('/v1/solar/projects/create-and-register', form);
    expect(await statusOf(second)).toMatchObject({ status: 'HELD', hold: 'LIKELY_DUPLICATE', coins: 0, held: 16 });
    expect(await balanceOf(member)).toBe(16);
  });

  test('of the past earns nothing, and counts for a level that is locked already', async () => {
    const member = await newMember(app, IN_APAC);
    const { productId } = await install(app, member, 150);
    expect((await member.coins()).level).toBeNull();
    const form = { installationDate: '2024-08-01', panels: await deliver(app, 2, { productId }) };
    const [past] = await addMany(member.partnerId, 'MIGRATION', [form]);
    expect(await statusOf(past)).toMatchObject({ reason: 'REGISTRATION_DATE_INVALID' });
    expect(await member.coins()).toMatchObject({
      balance: 300,
      level: 'GOLD',
      volume: { totalKw: 450, lastYearKw: 300 },
    });
  });

  test('warns once a manual transaction sets it apart from its panels, and a key books that only once', async () => {
    const member = await newMember(app, IN_EMEA);
    const project = await install(app, member, 10);
    const body = { projectID: project.id, coins: -15.5, reason: 'Agreed by phone' };
    const headers = { authorization: `Bearer ${staff.key}`, 'idempotency-key': 'phone' };
    for (const _ of [1, 2]) await app.request('POST', '/v1/default/rec-coin-management/transaction', { body, headers });

    const { body: status } = await staff.get(`/v1/default/rec-coin-management/project/${project.id}/status`);
    expect(status).toMatchObject({ coins: 40, adjusted: -15.5, due: 40, amountMismatch: true });
    expect((await member.statement())[1]).toMatchObject({ cause: 'MANUAL', balance: 24.5, reason: 'Agreed by phone' });
    expect((await staff.post('/v1/coins/transactions', { ...body, coins: -25 })).body.code).toBe(
      'insufficient_balance',
    );
    expect((await staff.post('/v1/coins/transactions', { ...body, coins: 0.0001 })).status).toBe(400);
    expect((await member.get('/v1/coins/statement', { format: 'csv', cause: 'MANUAL' })).body).toContain(
      'Agreed by phone',
    );
  });
});

describe('a partner', () => {
  test('gets its coins when it joins, and keeps them when it moves or leaves', async () => {
    const member = await newMember(app, { country: 'DE' });
    const project = await install(app, member, 10);
    expect(await member.coins()).toMatchObject({ balance: 0, spendable: 0, level: null, programme: null });
    expect(await statusOf(project)).toMatchObject({ status: 'FAILED', reason: 'NO_BUSINESS_RELATION_FOUND' });

    await staff.patch(`/v1/partners/${member.partnerId}/brands/default`, { erpusage: 'RCSP_GOLD' });
    expect(await app.run('check', {})).toContain('Everything agrees');
    await runQueued();
    expect(await balanceOf(member)).toBe(40);

    await app.db.updateTable('partners').set({ country: 'AU' }).where('id', '=', member.partnerId).execute();
    await install(app, member, 1);
    await catchUp();
    expect(await member.coins()).toMatchObject({ balance: 2, otherProgrammes: [{ id: emea.id }] });
    expect(await member.coins({ programmeID: emea.id })).toMatchObject({ balance: 40, isMember: false });

    await staff.put(`/v1/coins/partners/${member.partnerId}/membership`, { membership: 'EXCLUDED' });
    await install(app, member, 1);
    expect(await member.coins()).toMatchObject({ balance: 2, obstacles: expect.arrayContaining(['NOT_A_MEMBER']) });
  });

  test('elsewhere can be included by hand, after a preview that stores nothing', async () => {
    const member = await newMember(app, { ...IN_EMEA, country: 'US' });
    app.setTime('2023-06-01T10:00Z');
    await install(app, member, 5);
    app.setTime('2025-06-02T10:00Z');
    expect((await statusOf(await install(app, member, 10))).reason).toBe('INSTALLER_COUNTRY_INVALID');

    const [path, body] = [
      `/v1/coins/partners/${member.partnerId}/membership`,
      { membership: 'INCLUDED', programmeID: emea.id },
    ];
    expect((await staff.put(path, body, { dryRun: true })).body).toMatchObject({
      projects: 2,
      granted: 60,
      grantedExpired: 20,
    });
    expect((await member.coins()).membership).toBe('AUTOMATIC');
    await staff.put(path, body);
    expect(await movements(member)).toEqual(['EARNED 20', 'EARNED 40', 'EXPIRY -20']);
    const { body: partners } = await staff.get('/v1/coins/partners', { programmeID: emea.id, limit: 100 });
    expect(partners.list.find(({ partner }) => partner.id === member.partnerId)).toMatchObject({
      balance: 40,
      yearKw: 10,
      totalKw: 15,
    });
  });
});

describe('a programme', () => {
  const rate = (family, coinsPerKw, startsOn = '2023-01-01') => ({
    family,
    models: [],
    coinsPerKw,
    startsOn,
    endsOn: null,
  });
  const withRates = (...rates) => ({ rates: [...emea.rates, ...rates] });

  test('grants a new rate retroactively, rounds down once, and takes back only when told to', async () => {
    const path = `/v1/programmes/${emea.id}`;
    const member = await newMember(app, IN_EMEA);
    const project = await install(app, member, 0.385, { family: 'N-Peak', installationDate: '2025-03-01' });
    await install(app, member, 1, { family: 'N-Peak', installationDate: '2025-02-28' });
    expect((await statusOf(project)).reason).toBe('PRODUCT_DOES_NOT_PARTICIPATE');

    const added = withRates(rate('n peak', 1.5, '2025-03-01'));
    expect((await staff.post(`${path}/preview`, added)).body).toMatchObject({
      projects: 1,
      partners: 1,
      granted: 0.577,
    });
    expect(await balanceOf(member)).toBe(0);
    await staff.patch(path, added);
    expect(await balanceOf(member)).toBe(0.577);

    const zero = withRates(rate('N-Peak', 0));
    expect((await staff.patch(path, zero)).body.code).toBe('would_take_coins_back');
    await staff.patch(path, zero, { takeBack: true });
    expect(await statusOf(project)).toMatchObject({ coins: 0, reason: 'CAMPAIGN_PRODUCT_HAS_NO_VALUE' });
  });

  test('grants to many projects by a job', async () => {
    const member = await newMember(app, IN_EMEA);
    const { productId } = await install(app, member, 1, { family: 'Bulk' });
    await addMany(member.partnerId, 'UPLOAD', Array(200).fill({ panels: [{ productID: productId, quantity: 1 }] }));
    await staff.patch(`/v1/programmes/${emea.id}`, withRates(rate('Bulk', 1)));
    expect(await balanceOf(member)).toBe(0);
    expect(await app.run('check', {})).toContain('Everything agrees');
    await runQueued();
    expect(await balanceOf(member)).toBe(201);
  });

  test('pays for a product whose family is mended, and takes nothing when one is renamed', async () => {
    const member = await newMember(app, IN_EMEA);
    const [misspelt, renamed] = [await install(app, member, 1, { family: 'Alfa' }), await install(app, member, 10)];
    await staff.patch(`/v1/products/${misspelt.productId}`, { family: 'Alpha' });
    await staff.patch(`/v1/products/${renamed.productId}`, { family: 'Former' });
    await catchUp();
    await staff.post('/v1/coins/projects/recalculate', { ids: [renamed.id] });
    expect(await movements(member)).toEqual(['EARNED 40', 'EARNED 4']);
  });

  test('lists every fault of its rules', async () => {
    const { body } = await staff.patch(`/v1/programmes/${apac.id}`, {
      countries: ['AU', 'DE'],
      coinValue: { amountMinor: 1, currency: 'EUR' },
      levels: apac.levels.slice(1).toReversed(),
      rates: [rate('Alpha', 1), rate('ALPHA', 2)],
    });
    expect(body.errors.map(({ pointer }) => pointer).sort()).toEqual([
      '/coinValue',
      '/countries',
      '/levels/1/minimumKw',
      '/minimumLevel',
      '/rates/1/startsOn',
    ]);
  });

  test('asks for new terms to be accepted anew', async () => {
    const member = await newMember(app, IN_EMEA);
    const accept = async (version) => (await member.post('/v1/coins/terms-acceptance', { version })).body;
    expect((await accept(1)).termsAcceptedAt).toBe('2025-06-02T10:00:00.000Z');
    const texts = { en: 'No cash.', sv: 'Inga kontanter.' };
    expect((await staff.post(`/v1/programmes/${emea.id}/terms`, { texts })).body.texts).toEqual(texts);
    expect((await member.coins()).obstacles).toContain('TERMS_NOT_ACCEPTED');
    expect((await accept(1)).code).toBe('terms_changed');
    expect((await accept(2)).obstacles).not.toContain('TERMS_NOT_ACCEPTED');
  });
});

describe('opening balances', () => {
  const send = async (text, query?) =>
    (await staff.post('/v1/coins/opening-balances/import', Buffer.from(text), query)).body;
  const numbered = (place, partnerNumber) => newMember(app, { ...place, relation: { tier: 'RCSP', partnerNumber } });

  test('are previewed, safe to repeat, and corrected by a later file', async () => {
    const [berlin, sydney] = [await numbered(IN_EMEA, '0071'), await numbered(IN_APAC, 'AU-1')];
    const file = 'Salden\n\nERP-Nr;Guthaben;Gültig bis\n71;1.200,5;31.03.2026\n71;1,250;31.12.2025\nau-1;30;\n';
    expect(await send(file, { dryRun: true })).toMatchObject({ created: 3, coins: 1231.75, rejected: [] });
    expect(await balanceOf(berlin)).toBe(0);
    await send(file);
    expect(await send(file)).toMatchObject({ created: 0, updated: 0, unchanged: 3, coins: 0 });

    expect(await send('ERP number,Coins,Expires on\n0071,1200,2026-04-30')).toMatchObject({ updated: 1, coins: -1.75 });
    expect(await berlin.coins()).toMatchObject({ balance: 1200, expiring: [{ coins: 1200, expiresOn: '2026-04-30' }] });
    expect(await balanceOf(sydney)).toBe(30);
  });

  test('name the cause of each bad row, and never take half of a partner', async () => {
    await Promise.all([numbered(IN_EMEA, 'A'), numbered(IN_APAC, 'B'), numbered({ country: 'US' }, 'C')]);
    const rows = ['A;5;2026-03-31', 'A;5;', 'B;1,234;', 'B;-3;', 'C;1;', 'D;1;'];
    const { created, rejected } = await send(['ERP number;Coins;Expiry', ...rows].join('\n'));
    expect(created).toBe(0);
    expect(rejected.map(({ row, code }) => `${row} ${code}`)).toEqual([
      '2 other_row_rejected',
      '3 expiry_missing',
      '4 coins_ambiguous',
      '5 invalid_coins',
      '6 not_a_member',
      '7 unknown_partner',
    ]);
    expect((await send('Town,Size\nBerlin,3')).code).toBe('no_balance_columns');
  });
});
