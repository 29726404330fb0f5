import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { brandStaff, euros, memberWith, openSpending, PROOF, watchEvents } from '../../testing/budgets.ts';
import { coinsOf, IN_APAC, IN_EMEA, presets } from '../../testing/coins.ts';
import { openInstallation } from '../../testing/installation.ts';
import { addPartner, unique } from '../../testing/users.ts';
import { acceptTerms } from '../programmes/terms.ts';
import { grantSupportFunds } from './jobs.ts';

const NOW = '2026-05-05T09:00:00.000Z';
let [app, staff] = [];

beforeAll(async () => {
  app = await openInstallation({ ALLOW_PRIVATE_URLS: 'on' });
  app.setTime(NOW);
  await openSpending(app);
  staff = await brandStaff(app);
});
beforeEach(() => app.setTime(NOW));
afterAll(() => app.close());

const book = (partnerID, amount, reason = 'Grant') =>
  staff.post('/v1/budgets/transactions', { partnerID, amount: euros(amount), reason });
const budgetOf = async (partnerID) => (await staff.get('/v1/budgets', { partnerID })).body.list[0];
const balanceOf = async (partnerID) => ((await budgetOf(partnerID))?.available.amountMinor ?? 0) / 100;
const statementOf = async (partnerID) =>
  (await staff.get('/v1/budgets/transactions', { partnerID, sortOrder: 'ID_ASC' })).body.list.map(
    ({ cause, amount }) => `${cause} ${amount.amountMinor / 100}`,
  );

test('coins become euros once the terms are accepted, and only once', async () => {
  const { partnerId, person, post } = await memberWith(app, IN_EMEA, 100.5);
  const convert = (coins) => post('/v1/budgets/conversions', { coins });
  expect((await convert(100)).body.code).toBe('terms_not_accepted');

  const acceptance = { programme: (await presets(app)).emea, partnerId, version: 1 };
  await app.transaction((tx) => acceptTerms(tx, { userId: person.user.id }, acceptance, new Date(NOW)));
  const answers = await Promise.all([convert(100), convert(100)]);
  expect(answers.map(({ body }) => body.cause ?? body.code).sort()).toEqual(['CONVERSION', 'insufficient_balance']);
  expect([await coinsOf(app, partnerId), await balanceOf(partnerId)]).toEqual([0.5, 100]);
});

test('staff grant and correct, but cannot overdraw; a statement is exported in euros', async () => {
  const partnerID = await addPartner(app);
  await book(partnerID, 120.5);
  expect((await book(partnerID, -120.51)).body.code).toBe('insufficient_balance');
  expect((await book(partnerID, 0)).status).toBe(400);
  app.setTime('2026-05-06T09:00:00Z');
  await book(partnerID, -20.25, 'Typing error');
  expect(await statementOf(partnerID)).toEqual(['GRANT 120.5', 'CORRECTION -20.25']);

  const query = { partnerID, updatedSince: '2026-05-06T02:00:00+02:00', format: 'csv' };
  const rows = (await staff.get('/v1/budgets/transactions', query)).body.trim().split(/\r?\n/);
  expect(rows).toHaveLength(2);
  expect(rows[1]).toMatch(/CORRECTION,-20.25,100.25,Typing error,.*,EUR$/);
});

describe('a request', () => {
  async function fundedMember(amount) {
    const member = await memberWith(app, IN_EMEA);
    await book(member.partnerId, amount);
    const ask = async (wanted) =>
      (await member.person.post('/v1/budget-requests', { title: 'Fair', activity: 'EVENT', amount: euros(wanted) }))
        .body;
    return { ...member, ask };
  }
  const step = async (client, { id }, name, body) =>
    (await client.post(`/v1/budget-requests/${id}/${name}`, body)).body;

  test('is approved for less, proven, and settled for less again', async () => {
    const eventsOf = await watchEvents(app, staff, ['budget_request.created', 'budget_request.updated']);
    const member = await fundedMember(1000);
    const request = await member.ask(600);
    const files = `/v1/budget-requests/${request.id}/files`;
    expect((await app.mailTo(staff.person.user.email)).at(-1).text).toContain('Requested: €600.00');
    expect((await step(staff, request, 'settlement', {})).code).toBe('wrong_request_status');
    expect((await step(staff, request, 'approval', { amount: euros(601) })).errors[0].code).toBe('above_request');
    const dollars = { amountMinor: 1, currency: 'USD' };
    expect((await step(staff, request, 'approval', { amount: dollars })).errors[0].code).toBe('other_currency');

    await step(staff, request, 'approval', { amount: euros(500), note: 'Without catering' });
    expect(await budgetOf(member.partnerId)).toMatchObject({ available: euros(500), reserved: euros(500) });
    expect((await staff.get('/v1/budgets/liability')).body.list).toMatchObject([{ reservedBudget: euros(500) }]);
    const { body: file } = await member.post(files, PROOF, { name: 'invoice.pdf', type: 'INVOICE' });
    const proven = await staff.get('/v1/budget-requests', { status: 'APPROVED', hasFiles: true });
    expect(proven.body.list).toMatchObject([{ id: request.id, fileCount: 1 }]);

    expect((await step(staff, request, 'settlement', { amount: euros(501) })).errors[0].code).toBe('above_request');
    const answers = await Promise.all([1, 2].map(() => step(staff, request, 'settlement', { amount: euros(420) })));
    expect(answers.map(({ code }) => code).sort()).toEqual(['wrong_request_status', undefined]);
    expect(await budgetOf(member.partnerId)).toMatchObject({
      available: euros(580),
      reserved: euros(0),
      paid: euros(420),
    });
    expect(await statementOf(member.partnerId)).toEqual([
      'GRANT 1000',
      'RESERVATION -500',
      'RELEASE 500',
      'PAYOUT -420',
    ]);
    expect((await member.delete(`${files}/${file.fileID}`)).status).toBe(409);

    const mails = await app.mailTo(member.person.user.email);
    expect(mails.map(({ subject }) => subject)).toEqual(['Approved: Fair', 'Settled: Fair']);
    expect(mails[0].text).toContain('Without catering');
    expect(await eventsOf(request.id)).toEqual([
      '1 budget_request.created',
      ...[2, 3, 4].map((n) => `${n} budget_request.updated`),
    ]);
  });

  test('cannot be promised money that another has been', async () => {
    const member = await fundedMember(1000);
    expect((await member.ask(1000.01)).code).toBe('insufficient_balance');
    const requests = await Promise.all([1, 2, 3, 4, 5].map(() => member.ask(400)));
    const answers = await Promise.all(requests.map((request) => step(staff, request, 'approval', {})));
    expect(answers.filter(({ status }) => status === 'APPROVED')).toHaveLength(2);
    expect(answers.filter(({ code }) => code === 'insufficient_balance')).toHaveLength(3);
    expect(await budgetOf(member.partnerId)).toMatchObject({ available: euros(200), reserved: euros(800) });
  });

  test('gives its money back when it is rejected or withdrawn', async () => {
    const member = await fundedMember(100);
    const [rejected, withdrawn] = [await member.ask(60), await member.ask(40)];
    for (const request of [rejected, withdrawn]) await step(staff, request, 'approval', {});
    expect((await step(staff, rejected, 'rejection', { note: ' ' })).code).toBe('invalid_input');
    await step(staff, rejected, 'rejection', { note: 'It did not take place' });
    expect((await step(member, withdrawn, 'withdrawal')).status).toBe('WITHDRAWN');
    expect((await step(member, rejected, 'withdrawal')).code).toBe('wrong_request_status');
    expect(await budgetOf(member.partnerId)).toMatchObject({ available: euros(100), reserved: euros(0) });
    expect((await app.mailTo(member.person.user.email)).at(-1).text).toContain('It did not take place');
  });
});

test('a group gets a named grant once, and a new amount books the difference', async () => {
  const tier = unique('TIER');
  const add = (fields) => addPartner(app, { relation: { tier }, ...fields });
  const [first, second] = [await add({ name: 'A' }), await add({ name: 'B', country: 'AT' })];
  await add({ approval: 'PENDING' });
  await add({ relation: { tier, active: false } });
  const grant = async (amount, fields, query) =>
    (await staff.post('/v1/budgets/grants', { name: 'Spring', amount: euros(amount), tiers: [tier], ...fields }, query))
      .body;

  expect(await grant(500, {}, { dryRun: true })).toMatchObject({ created: 2, totals: [euros(1000)] });
  expect(await grant(500, { countries: ['AT'] }, { dryRun: true })).toMatchObject({
    preview: [{ partner: { id: second } }],
  });
  expect(await balanceOf(first)).toBe(0);
  const both = await Promise.all([grant(500), grant(500, { name: 'SPRING' })]);
  expect(both.map(({ created }) => created).sort()).toEqual([0, 2]);

  await book(second, -450);
  expect(await grant(400)).toMatchObject({ updated: 1, totals: [euros(-100)], overdrawn: [{ id: second }] });
  expect([await balanceOf(first), await balanceOf(second)]).toEqual([400, 50]);

  const channel = app.db.insertInto('channels').values({ brandId: app.brand.id, name: 'Online' });
  const { id: channelID } = await channel.returning('id').executeTakeFirst();
  await app.db.insertInto('channelPartners').values({ channelId: channelID, partnerId: first }).execute();
  expect(await grant(5, { name: 'Web', tiers: [], channelID })).toMatchObject({
    preview: [{ partner: { id: first } }],
  });
  expect((await grant(5, { tiers: [] })).errors).toMatchObject([{ pointer: '/tiers', code: 'required' }]);
});

describe('a spreadsheet', () => {
  const send = async (text, query) =>
    (await staff.post('/v1/budgets/grants/import', Buffer.from(text), { name: 'Autumn', currency: 'EUR', ...query }))
      .body;

  test('is previewed, booked once, and corrected', async () => {
    const [first, second] = [
      await addPartner(app, { name: 'Sonne GmbH' }),
      await addPartner(app, { name: 'Licht AG' }),
    ];
    const file = 'Budgets 2026\n\nPartner;Betrag;Währung\nsonne gmbh;1.250,50 €;\nLicht AG;2.000;aud\n';
    const totals = [euros(1250.5), { amountMinor: 200_000, currency: 'AUD' }];
    expect(await send(file, { dryRun: true })).toMatchObject({ created: 2, totals, rejected: [] });
    expect(await balanceOf(first)).toBe(0);
    expect(await send(file)).toMatchObject({ created: 2, totals });
    expect(await send(file)).toMatchObject({ created: 0, updated: 0, unchanged: 2 });

    await book(first, -1000);
    expect((await send('Partner,Amount\nSonne GmbH,999')).rejected).toMatchObject([{ row: 2, code: 'already_used' }]);
    expect(await send('Partner,Amount\nSonne GmbH,1200')).toMatchObject({ updated: 1, totals: [euros(-50.5)] });
    expect([await balanceOf(first), await balanceOf(second)]).toEqual([200, 2000]);
  });

  test('has nothing in it guessed', async () => {
    await addPartner(app, { name: 'Dach KG' });
    for (const [rows, ...codes] of [
      ['Nobody;5;', 'unknown_partner'],
      ['Dach KG;1,500;', 'amount_ambiguous'],
      ['Dach KG;-5;', 'invalid_amount'],
      ['Dach KG;;', 'invalid_amount'],
      ['Dach KG;5.5;JPY', 'invalid_amount'],
      ['Dach KG;$5;', 'other_currency'],
      ['Dach KG;5k;', 'other_currency'],
      ['Dach KG;5;Taler', 'unknown_currency'],
      ['Dach KG;5;\nDach KG;6;EUR', 'duplicate', 'duplicate'],
    ]) {
      const report = await send(`Partner;Amount;Currency\n${rows}`);
      expect(report, rows).toMatchObject({ created: 0, rejected: codes.map((code) => ({ code })) });
    }
    expect((await send('Partner,Town\nDach KG,Ulm')).code).toBe('no_budget_columns');
  });
});

test('Gold and above get AU$5,000 a year, however often and late the job runs', async () => {
  const { apac } = await presets(app);
  const setLevel = (partnerId, year, level) =>
    app.db
      .insertInto('programmeLevels')
      .values({ programmeId: apac.id, partnerId, year, watts: 0, level })
      .onConflict((conflict) => conflict.columns(['partnerId', 'programmeId', 'year']).doUpdateSet({ level }))
      .execute();
  const partners = [];
  for (const level of ['SILVER', 'GOLD', 'PLATINUM']) {
    partners.push(await addPartner(app, IN_APAC));
    for (const year of [2026, 2027]) await setLevel(partners.at(-1), year, level);
  }
  async function balancesAt(instant) {
    app.setTime(instant);
    await Promise.all([grantSupportFunds.run(app.platform), grantSupportFunds.run(app.platform)]);
    return Promise.all(partners.map(balanceOf));
  }

  expect(await balancesAt('2026-11-20T00:00:00Z')).toEqual([0, 5000, 5000]);
  await setLevel(partners[0], 2026, 'GOLD');
  await setLevel(partners[2], 2026, 'SILVER');
  expect(await balancesAt('2027-01-31T12:59:00Z')).toEqual([5000, 5000, 5000]);
  expect(await balancesAt('2027-01-31T13:00:00Z')).toEqual([5000, 10_000, 10_000]);
  expect((await budgetOf(partners[1])).available.currency).toBe('AUD');
});
