import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { Dice } from '../../demo/dice.ts';
import { DAY_MS, later, MINUTE_MS } from '../../platform/clock.ts';
import { DatabaseUnavailable } from '../../platform/database/errors.ts';
import { dealerhub } from '../../testing/cli.ts';
import { CoinModel } from '../../testing/coin-model.ts';
import { IN_APAC, IN_EMEA, install, newMember, presets, setRules, staffKey } from '../../testing/coins.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { aRow, asUploader } from '../../testing/project-uploads.ts';
import { addProject, deliver } from '../../testing/projects.ts';
import { addUser } from '../../testing/users.ts';
import { expireCoins, lockProgrammeLevels, warnOfCoinExpiry } from './jobs.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof staffKey>>;

beforeAll(async () => {
  app = await openInstallation();
  staff = await staffKey(app);
  await setRules(app, (await presets(app)).emea.id, { coinValue: { amountMinor: 100, currency: 'EUR' } });
});
beforeEach(() => app.setTime('2024-06-03T10:00Z'));
afterAll(() => app.close());

const convert = (member, coins) => member.post('/v1/budgets/conversions', { coins });
const redeem = (member, coins) => member.post('/v1/vouchers', { coins });
const cancel = (member, voucherId) => member.post(`/v1/vouchers/${voucherId}/cancellation`);
const change = (action, { id }, body?) => staff.post(`/v1/solar/projects/${action}`, { ids: [id], ...body });
const balanceOf = async (member) => (await member.coins()).balance;
const levelOf = async (member) => (await member.coins()).level;

async function inBerlin() {
  const member = await newMember(app, IN_EMEA);
  await member.post('/v1/coins/terms-acceptance', { version: 1 });
  return member;
}

/** At Gold, with 300 kWp that earn nothing. It moves the clock to June 2025. */
async function inSydney() {
  const member = await newMember(app, IN_APAC);
  await install(app, member, 300, { family: 'N-Peak' });
  app.setTime('2025-06-02T10:00Z');
  return member;
}

describe('expiry', () => {
  test('earn 100, spend 80, earn 50 next year, the first year expires: 50', async () => {
    const member = await inBerlin();
    await install(app, member, 25);
    await convert(member, 80);
    app.setTime('2025-01-15T10:00Z');
    await install(app, member, 12.5);
    expect((await member.coins()).expiring).toEqual([
      { coins: 20, expiresOn: '2025-03-31' },
      { coins: 50, expiresOn: '2026-03-31' },
    ]);
    app.setTime('2025-04-02T10:00Z');
    expect(await balanceOf(member)).toBe(50);
  });

  test('a conversion on 31 March at 23:30 in Berlin is accepted, and at 00:00 the coins are gone, without the job', async () => {
    const member = await inBerlin();
    await install(app, member, 25);
    app.setTime('2025-03-31T23:30+02:00');
    expect((await convert(member, 10)).status).toBe(201);
    app.setTime('2025-04-01T00:00+02:00');
    expect((await convert(member, 10)).body.code).toBe('insufficient_balance');
    expect(await balanceOf(member)).toBe(0);

    await expireCoins.run(app.platform);
    await install(app, member, 5);
    app.setTime('2025-03-31T23:59:59+02:00');
    expect((await convert(member, 15)).status, 'overtaken by the expiry').toBe(201);
    app.setTime('2025-04-01T00:01+02:00');
    expect((await member.coins()).expiring).toEqual([{ coins: 5, expiresOn: '2026-03-31' }]);
  });

  test('the registration decides the year, in the time zone of the programme', async () => {
    const member = await inBerlin();
    app.setTime('2025-01-01T00:30+01:00');
    await install(app, member, 1, { installationDate: '2024-11-01' });
    expect((await member.coins()).expiring).toEqual([{ coins: 4, expiresOn: '2026-03-31' }]);
  });

  test('the job gives the same statement when it runs twice, or three days late', async () => {
    const statements = [];
    for (const runs of [['04-01T00:01', '04-01T01:01'], ['04-04T12:00']]) {
      app.setTime('2024-06-03T10:00Z');
      const member = await inBerlin();
      await install(app, member, 25);
      const runAt = async (time) => [app.setTime(`2025-${time}+02:00`), await expireCoins.run(app.platform)];
      for (const time of runs.filter((run) => run < '04-02')) await runAt(time);
      app.setTime('2025-04-02T10:00Z');
      await install(app, member, 1);
      for (const time of runs.filter((run) => run > '04-02')) await runAt(time);
      statements.push((await member.statement()).map(({ cause, createdAt, balance }) => [cause, createdAt, balance]));
    }
    expect(statements[0][1]).toEqual(['EXPIRY', '2025-03-31T22:00:00.000Z', 0]);
    expect(statements[1]).toEqual(statements[0]);
  });

  test('a reversal takes no coin that has expired, and a debt blocks spending until new coins have paid it', async () => {
    const member = await inBerlin();
    const project = await install(app, member, 25);
    await convert(member, 80);
    app.setTime('2025-05-01T10:00Z');
    await change('reverse', project);
    expect(await member.coins()).toMatchObject({ balance: -80, spendable: 0, obstacles: ['NEGATIVE_BALANCE'] });
    await install(app, member, 25);
    expect(await member.coins()).toMatchObject({ balance: 20, expiring: [{ coins: 20 }] });
    app.setTime('2026-04-01T10:00Z');
    expect(await balanceOf(member)).toBe(0);
  });

  test('administrators are warned 60 and 14 days before, once each, in their language', async () => {
    app.setTime('2027-06-03T10:00Z');
    const member = await inBerlin();
    const { email } = await addUser(app, 'SOLARADMIN', { partnerId: member.partnerId, language: 'de' });
    await install(app, member, 300.1);
    const warnings = [];
    for (const day of ['01-20', '02-05', '02-06', '03-25', '03-26', '04-01']) {
      app.setTime(`2028-${day}T06:00Z`);
      await warnOfCoinExpiry.run(app.platform);
      warnings.push((await app.mailTo(email)).filter(({ subject }) => subject.includes('RECoins')));
    }
    expect(warnings.map(({ length }) => length)).toEqual([0, 1, 1, 2, 2, 2]);
    expect(warnings[1][0].subject).toBe('1.200,4 RECoins verfallen nach dem 31. März 2028');
  });
});

describe('levels', () => {
  test("go by last year's 100, 300 and 1,000 kW from 1 February, and hold through the next January", async () => {
    const members = [];
    for (const kw of [99.999, 100, 300, 1000]) {
      members.push(await newMember(app, IN_APAC));
      await install(app, members.at(-1), kw);
    }
    async function levelsAt(time) {
      app.setTime(`${time}+11:00`);
      return Promise.all(members.map(levelOf));
    }
    expect(await levelsAt('2025-01-31T23:59')).toEqual([null, null, null, null]);
    expect(await levelsAt('2025-02-01T00:00')).toEqual([null, 'SILVER', 'GOLD', 'PLATINUM']);
    expect(await levelsAt('2026-01-31T23:59')).toEqual([null, 'SILVER', 'GOLD', 'PLATINUM']);
    expect(await levelsAt('2026-02-01T00:00')).toEqual([null, null, null, null]);
    expect(await members[3].coins()).toMatchObject({ balance: 2000, volume: { yearKw: 0, totalKw: 1000 } });
  });

  test.each([
    ['twice', ['02-01', '02-01', 'invalidate']],
    ['three days late', ['invalidate', '02-04']],
  ])('are the same when the job runs %s', async (_when, steps) => {
    const member = await newMember(app, IN_APAC);
    const project = await install(app, member, 300);
    for (const step of steps) {
      app.setTime(`2025-${step === 'invalidate' ? '02-02' : step}T00:02+11:00`);
      await (step === 'invalidate'
        ? change(step, project, { reason: 'Unclear' })
        : lockProgrammeLevels.run(app.platform));
    }
    expect(await member.coins()).toMatchObject({ level: 'GOLD', volume: { totalKw: 0 } });
  });

  test('can be set by hand until the next lock', async () => {
    const member = await inSydney();
    const path = `/v1/coins/partners/${member.partnerId}/level`;
    expect((await staff.put(path, { level: 'IRON' })).status).toBe(400);
    expect((await staff.put(path, { level: null })).body.obstacles).toContain('LEVEL_TOO_LOW');
    expect((await staff.delete(path)).body).toMatchObject({ level: 'GOLD', levelSetByHand: false });
    await staff.put(path, { level: 'PLATINUM' });
    await lockProgrammeLevels.run(app.platform);
    expect(await member.coins()).toMatchObject({ level: 'PLATINUM', levelEndsOn: '2026-01-31' });
    app.setTime('2026-02-01T10:00Z');
    expect(await levelOf(member)).toBeNull();
  });
});

describe('spending', () => {
  test('in APAC needs Silver and 300 kWp in all, and a coin is worth AU$5', async () => {
    const member = await newMember(app, IN_APAC);
    await install(app, member, 299.999);
    expect((await member.coins()).obstacles).toEqual(['LEVEL_TOO_LOW', 'VOLUME_TOO_LOW']);
    app.setTime('2025-06-02T10:00Z');
    expect((await redeem(member, 1)).body.code).toBe('volume_too_low');
    await install(app, member, 0.001);
    expect((await redeem(member, 1)).body.value).toEqual({ amountMinor: 500, currency: 'AUD' });
  });

  test('in EMEA opens on 1 April 2023, and needs the terms accepted', async () => {
    app.setTime('2023-03-31T23:59+02:00');
    const member = await newMember(app, IN_EMEA);
    await install(app, member, 1);
    expect((await member.coins()).obstacles).toEqual(['SPENDING_NOT_OPEN', 'TERMS_NOT_ACCEPTED']);
    app.setTime('2023-04-01T00:00+02:00');
    expect((await convert(member, 4)).body.code).toBe('terms_not_accepted');
  });

  test('earn 106 by spreadsheet, redeem 50: 56', async () => {
    const member = await inSydney();
    const { productId } = await install(app, await newMember(app, IN_APAC), 53, { name: 'Alpha Field' });
    const [{ serialnumber }] = await deliver(app, 1, { productId });
    const panels = { 'Panel serials': serialnumber, 'Panel count': '', 'Panel type': '', 'Watt class': '' };
    await (await asUploader(app, member)).upload([aRow({ ...panels, 'Owner zip': '2000', 'Owner city': 'Sydney' })]);
    await redeem(member, 50);
    expect((await member.statement()).map(({ balance }) => balance)).toEqual([106, 56]);
  });

  test('hold 100, redeem 40, cancel the voucher: 100', async () => {
    const member = await inSydney();
    await install(app, member, 50);
    const { body: voucher } = await redeem(member, 40);
    await Promise.all([cancel(member, voucher.id), cancel(member, voucher.id)]);
    expect((await member.statement()).map(({ cause, balance }) => `${cause} ${balance}`)).toEqual([
      'EARNED 100',
      'REDEMPTION 60',
      'REFUND 100',
    ]);
  });

  test('a whole balance that is redeemed twice at once gives one voucher', async () => {
    const member = await inSydney();
    await install(app, member, 50);
    const answers = await Promise.all([redeem(member, 100), redeem(member, 100)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
  });

  test('200 simultaneous spends, amid registrations, neither overdraw nor deadlock', async () => {
    const member = await inBerlin();
    await install(app, member, 25);
    // On a slow machine, the last ones wait too long for a connection and are told to try again.
    async function untilServed(work) {
      const answer = await work().catch((error) =>
        error instanceof DatabaseUnavailable ? { status: 503 } : Promise.reject(error),
      );
      return answer.status === 503 ? untilServed(work) : answer;
    }
    const spends = Array.from({ length: 200 }, () => untilServed(() => convert(member, 3)));
    const registrations = Array.from({ length: 4 }, () => untilServed(() => install(app, member, 0.05)));
    const answers = await Promise.all(spends);
    await Promise.all(registrations);

    expect(answers.filter(({ status }) => status === 201)).toHaveLength(33);
    expect(answers.filter(({ body }) => body.code === 'insufficient_balance')).toHaveLength(167);
    expect((await member.statement()).filter(({ balance }) => balance < 0)).toEqual([]);
    expect(await balanceOf(member)).toBe(1.8);
  });
});

test('a seeded run of random events agrees with a simple model after every step', async () => {
  const { apac } = await presets(app);
  await setRules(app, apac.id, { minimumKw: 0, minimumLevel: null, expiryDay: '03-31' });
  const dice = new Dice(Number(process.env.SEED ?? 5));
  const owners = [
    Object.assign(new CoinModel(4, 'Europe/Berlin'), { member: await inBerlin(), spend: convert }),
    Object.assign(new CoinModel(2, 'Australia/Sydney'), { member: await newMember(app, IN_APAC), spend: redeem }),
  ];
  const projects = [];
  const now = () => app.platform.clock();
  const succeed = async (request) => expect((await request).status).toBeLessThan(300);
  const onProject = (act) => async () => {
    const open = projects.filter(({ status }) => status !== 'REVERSED');
    if (open.length > 0) await act(dice.pick(open));
  };

  async function register(owner) {
    const quantity = dice.between(1, 40);
    const { id } = await addProject(app, owner.member.partnerId, { panels: [{ model: 'Alpha 400', quantity }] });
    projects.push({ id, owner, registeredAt: now(), watts: quantity * 400, status: 'REGISTERED' });
  }
  async function spend(owner) {
    const balance = owner.balance(projects, now());
    const coins = dice.between(1, Math.max(1, Math.ceil(balance * 1.2)));
    const { status, body } = await owner.spend(owner.member, coins);
    expect(status).toBe(coins <= balance ? 201 : 422);
    if (status === 201)
      owner.spends.push({ at: now(), coins, voucherId: owner.spend === redeem ? body.id : undefined });
  }
  async function cancelVoucher() {
    const valid = owners[1].spends.filter(({ at, cancelled }) => !cancelled && now() < later(at, 360 * DAY_MS));
    if (valid.length === 0) return;
    await succeed(cancel(owners[1].member, Object.assign(dice.pick(valid), { cancelled: true }).voucherId));
  }
  const edit = onProject(async (project) => {
    const count = dice.between(1, 30);
    const body = { remove: [{ withoutSerial: true }, ...(project.serials ?? [])], add: await deliver(app, count) };
    await succeed(staff.patch(`/v1/solar/projects/${project.id}/panels`, body));
    Object.assign(project, { watts: count * 400, serials: body.add });
  });
  const move = onProject(async (project) => {
    project.owner = owners.find((owner) => owner !== project.owner);
    await succeed(staff.patch(`/v1/solar/projects/${project.id}`, { installerID: project.owner.member.partnerId }));
  });
  const toggle = onProject(async (project) => {
    project.status = project.status === 'INVALID' ? 'REGISTERED' : 'INVALID';
    await succeed(
      project.status === 'INVALID'
        ? change('invalidate', project, { reason: 'Unclear' })
        : change('revalidate', project),
    );
  });
  const reverse = onProject((project) => succeed(change('reverse', Object.assign(project, { status: 'REVERSED' }))));
  const wait = () => app.setTime(later(now(), dice.between(30, 200) * DAY_MS));
  const runJob = () => expireCoins.run(app.platform);
  const events = [
    register,
    register,
    register,
    spend,
    spend,
    spend,
    cancelVoucher,
    edit,
    move,
    toggle,
    reverse,
    wait,
    wait,
    runJob,
  ];

  for (let step = 1; step <= Number(process.env.STEPS ?? 120); step++) {
    app.setTime(later(now(), MINUTE_MS));
    await dice.pick(events)(dice.pick(owners));
    for (const owner of owners)
      expect(await balanceOf(owner.member), `step ${step}`).toBe(owner.balance(projects, now()));
  }

  const entries = (await Promise.all(owners.map(({ member }) => member.statement()))).flat();
  expect(new Set(entries.map(({ cause }) => cause)).size, 'every cause but the two by hand').toBe(7);
  expect(entries.some(({ balance }) => balance < 0)).toBe(true);
  expect(entries.some(({ cause, coins }) => cause === 'EXPIRY' && coins > 0)).toBe(true);
  for (const { granted, spent, expired, outstanding, owed } of (await staff.get('/v1/coins/liability')).body.list) {
    expect(granted - spent - expired).toBeCloseTo(outstanding - owed, 3);
  }
  expect(await app.run('check', {})).toContain('Everything agrees');
});

describe('the ledger', () => {
  test.each(['update ledger_entries set amount = 1', 'delete from ledger_entries', 'truncate partners cascade'])(
    'refuses "%s"',
    async (statement) => {
      await install(app, await inBerlin(), 1);
      await expect(sql.raw(statement).execute(app.db)).rejects.toThrow('never changed or deleted');
    },
  );

  test('dealerhub check names each planted difference, and exits non-zero', async () => {
    const own = await openInstallation();
    const member = await newMember(own, IN_EMEA);
    const [, edited] = [await install(own, member, 10), await install(own, member, 5)];
    const { DATA_DIR, DATABASE_URL } = own.platform.config;
    expect(await own.run('check', {})).toBe('Accounts checked: 1. Projects checked: 2. Everything agrees.');

    await sql`update project_panels set watts = 6000 where project_id = ${edited.id}`.execute(own.db);
    await sql`insert into ledger_entries (account_id, position, amount, balance, cause, created_at)
      values (1, 3, 7000, 60000, 'MANUAL', now())`.execute(own.db);
    await sql`insert into ledger_accounts (brand_id, partner_id, unit, balance)
      values (${own.brand.id}, ${member.partnerId}, 'EUR', 500)`.execute(own.db);
    await own.close();

    const { code, stdout } = await dealerhub(['check'], { DATA_DIR, DATABASE_URL });
    expect(code).toBe(1);
    expect(stdout).toContain('its balance is 60 coins, but its entries add up to 67 coins');
    expect(stdout).toContain('entry 3 does not follow');
    expect(stdout).toContain('its balance is 500 minor EUR, but its entries add up to 0');
    expect(stdout).toContain(`Project ${edited.id}: partner ${member.partnerId} is due 24 coins, but has got 20.`);
  });
});
