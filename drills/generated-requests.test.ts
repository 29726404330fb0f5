// Calls every operation of openapi.yaml, and every page, with generated requests on a filled demo.
// REQUESTS sets how many each gets, and SEED which. DEMO_DATA and DEMO_DATABASE_URL name a filled demo that may be spoilt.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ensureDemo } from '../api/src/demo/demo.ts';
import { expectToFitContract } from '../api/src/testing/contract.ts';
import { startFileServer } from '../api/src/testing/file-server.ts';
import { type Installation, openInstallation } from '../api/src/testing/installation.ts';
import { allowOnly } from './support/network-guard.ts';
import { demoCallers, holds, newCallers } from './support/requests/callers.ts';
import { diceFor } from './support/requests/dice.ts';
import { OPERATIONS, PAGES } from './support/requests/operations.ts';
import { startOutsideServices } from './support/requests/outside-services.ts';
import { fromDescription, fromRule, rolesOfRule, secretsFor } from './support/requests/starting-points.ts';
import { malformed, messageOf, varied } from './support/requests/variations.ts';

const { DEMO_DATA, DEMO_DATABASE_URL, TEST_DATABASE_URL } = process.env;
const REQUESTS = Number(process.env.REQUESTS ?? 16);
const SEED = Number(process.env.SEED ?? 1);
const LEAST_SHARE_ACCEPTED = 0.85;
/** Changes here can lock callers out, or take away what other operations need. */
const UPSETTING =
  /^\/v1\/(users|partners|brands|settings|privacy|trader\/profile|consumer\/personal-data|auth\/logout)/;

const READS = OPERATIONS.filter(({ method }) => method === 'GET');
const lateness = ({ method, path }) => 2 * UPSETTING.test(path) + (method === 'DELETE');
const WRITES = OPERATIONS.filter(({ method }) => method !== 'GET').sort((a, b) => lateness(a) - lateness(b));

let installation: Installation;
let outside: Awaited<ReturnType<typeof startOutsideServices>>;
let guard: ReturnType<typeof allowOnly>;
let callers: Awaited<ReturnType<typeof demoCallers>>;
let newcomers: Awaited<ReturnType<typeof newCallers>> & { topic: string };
let secrets: ReturnType<typeof secretsFor>;
const statuses = new Map([...OPERATIONS, ...PAGES].map((operation) => [operation, []]));
const refusals = new Map();
const isAccepted = (status) => status < 300;

beforeAll(async () => {
  outside = await startOutsideServices();
  guard = allowOnly([outside.url, TEST_DATABASE_URL, DEMO_DATABASE_URL].filter(Boolean));
  const filled = DEMO_DATA && { DATA_DIR: DEMO_DATA, DATABASE_URL: DEMO_DATABASE_URL };
  installation = await openInstallation({ ...outside.environment, ...filled }, async (platform) => {
    platform.config.isDemo = await ensureDemo(platform, { print() {}, progress() {} });
  });
  // The access rules count on the default brand's programmes, which the demo switches off.
  await installation.db.updateTable('programmes').set({ active: true }).execute();
  callers = await demoCallers(installation);
  secrets = secretsFor(installation);
  await lookAround();
}, 1_200_000);

afterAll(async () => {
  await installation?.close();
  guard.lift();
  outside.close();
});

/** Each caller reads the lists and templates, and the first record of each list, to learn what exists. */
async function lookAround() {
  for (const caller of callers) {
    const { known } = caller;
    for (const operation of READS.filter(({ permission }) => holds(caller.role, permission))) {
      const params = known.paramsFor(operation.path, diceFor(SEED, operation.name));
      const hasCsv = caller.role === 'SYSADMIN' && operation.schema.properties.query.properties.format;
      for (const query of hasCsv ? [{}, { format: 'csv' }] : [{}]) {
        const { response } = await send(caller, messageOf(operation, { params, query, headers: {} }));
        if (isAccepted(response?.statusCode)) known.learn(operation, params, bodyOf(response));
      }
    }
    const { token } = await installation.db.selectFrom('certificates').select('token').executeTakeFirstOrThrow();
    known.learnFields({ verifyToken: token, kind: 'privacy' });
  }
}

const bodyOf = (response) => (/json/.test(response.headers['content-type']) ? response.json() : response.body);

/** The response, and what is wrong with it. */
async function send(caller, { headers, ...message }) {
  const { app, logLines } = installation;
  const given = Object.entries({ ...headers, authorization: `Bearer ${caller.token}` }).filter(([, value]) => value);
  logLines.length = 0;
  try {
    const response = await app.inject({ ...message, headers: Object.fromEntries(given) });
    const logged = logLines.map((line) => JSON.parse(line)).find(({ level }) => level === 'error');
    if (logged || response.statusCode >= 500) return { response, fault: logged?.err?.stack ?? response.body };
    if (!response.headers['content-encoding']) expectToFitContract(message.method, message.url, response);
    return { response };
  } catch (error) {
    return { fault: `${error.message} ${JSON.stringify(error.actual) ?? error.stack}` };
  }
}

/** Stored addresses, such as the demo's, lead to the mock too. */
async function moveStoredUrls() {
  for (const table of ['webhooks', 'savedImports']) {
    await installation.db
      .updateTable(table)
      .set({ url: `${outside.url}/` })
      .execute();
  }
}

/** One of the staff and one of a partner from the access rule, and the demo's people who have the permission. */
async function callersOf(operation, dice) {
  const roles = rolesOfRule(operation);
  const [topic] = operation.path.match(/^(\/[^/]*){1,2}/);
  if (newcomers?.topic !== topic || UPSETTING.test(operation.path)) {
    newcomers = { topic, ...(await newCallers(installation, callers[0].known)) };
  }
  const ofRule = [newcomers.staff, newcomers.others].flatMap(
    (some) => some.find(({ role }) => roles.includes(role)) ?? [],
  );
  for (const caller of ofRule) if (!caller.token) await caller.signIn();
  const ofDemo = callers.filter(({ role }) => holds(role, operation.permission));
  return (index) => ofRule[index] ?? (index === ofRule.length ? ofDemo[0] : dice.pick([...ofRule, ...ofDemo]));
}

async function exercise(operation, round, count) {
  const dice = diceFor(SEED, `${round} ${operation.name}`);
  const callerFor = await callersOf(operation, dice);
  const accepted = [];
  const faults = new Map();

  for (let index = 0; index < count; index++) {
    const isVariation = index >= 3 && dice.chance(accepted.length > 0 ? 0.85 : 0.4);
    const earlier = isVariation && dice.pick(accepted);
    const caller = earlier?.caller ?? callerFor(index);
    const turn = { operation, dice, known: caller.known };
    // A record can be deleted or approved only once, so it is made anew after a success.
    let start = earlier?.request;
    if (!start) {
      start = caller.world ? await fromRule(turn, caller.world).catch(() => undefined) : undefined;
      start ??= fromDescription(turn);
      if (/webhooks|saved-imports/.test(operation.path)) await moveStoredUrls();
      if (earlier) earlier.request = start;
    }
    start = await secrets.complete(turn, start, caller);

    const isMalformed = isVariation && dice.chance(0.15);
    const request = isVariation && !isMalformed ? varied(turn, start) : start;
    const wellFormed = messageOf(operation, request, outside.moveUrls);
    const message = isMalformed ? malformed(turn, wellFormed) : wellFormed;
    const { response, fault } = await send(caller, message);
    const status = response?.statusCode ?? 500;
    statuses.get(operation).push(status);
    if (status >= 400 && !isVariation) refusals.set(operation, /"code":"(\w+)/.exec(response?.body)?.[1]);
    if (fault) faults.set(fault.slice(0, 60), describeFault(caller, message, fault));
    if (status === 401 && operation.permission) await caller.signIn();
    if (isAccepted(status) || response?.body.includes('captcha_failed')) secrets.spend(request);
    if (!isAccepted(status) || fault || response.headers['content-encoding']) continue;

    caller.known.learn(operation, request.params, bodyOf(response));
    const isSpent = caller.world && ['POST', 'DELETE'].includes(operation.method);
    if (isSpent && earlier) earlier.request = undefined;
    if (!isMalformed && !(isSpent && earlier))
      accepted.push({ caller, request: isSpent ? undefined : { ...request, headers: {} } });
  }
  if (faults.size > 0) expect.fail([...faults.values()].join('\n\n'));
  expect(guard.refused.splice(0)).toEqual([]);
}

function describeFault({ role }, { url, headers, body = '' }, fault) {
  const short = (text) => text.replace(/(.{1,20}?)\1{20,}/gs, '$1$1…').slice(0, 1200);
  const ownFrames = fault.split('\n').filter((line) => !/node_modules|node:/.test(line));
  return (
    short([`${role} ${url} ${JSON.stringify(headers)}`, body].join('\n')) +
    short(`\n${ownFrames.slice(0, 5).join('\n')}`)
  );
}

test('the guard refuses a server that it was not told about', async () => {
  const { url, port, requests } = await startFileServer();
  await expect(fetch(url)).rejects.toThrow();
  expect([requests, guard.refused.splice(0)]).toEqual([[], [`127.0.0.1:${port}`]]);
});

describe.each([
  ['reading', [...READS, ...PAGES], Math.ceil(REQUESTS / 2)],
  ['writing', WRITES, REQUESTS],
  ['reading what was written', [...READS, ...PAGES], Math.ceil(REQUESTS / 2)],
])('%s', (round, operations, count) => {
  for (const operation of operations) test(operation.name, () => exercise(operation, round, count));
});

test('every operation was called, and most accepted a request', () => {
  const refused = OPERATIONS.filter((operation) => !statuses.get(operation).some(isAccepted));
  const all = [...statuses.values()].flat();
  console.log(
    `${all.length} requests, ${all.filter(isAccepted).length} accepted. ` +
      `${OPERATIONS.length - refused.length} of ${OPERATIONS.length} operations answered with a 2xx. Not:\n` +
      refused.map((operation) => `${operation.name} (${refusals.get(operation)})`).join('\n'),
  );
  expect([...statuses].flatMap(([{ name }, own]) => (own.length > 0 ? [] : name))).toEqual([]);
  expect(1 - refused.length / OPERATIONS.length).toBeGreaterThan(LEAST_SHARE_ACCEPTED);
});
