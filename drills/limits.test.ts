// Passes each limit of docs/api.md on a server with little memory, and prints how long each refusal took.
import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setInterval as every } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '../api/src/platform/sizes.ts';
import { startServer } from '../api/src/testing/cli.ts';
import { faultsAgainst } from '../api/src/testing/contract.ts';
import { openInstallation } from '../api/src/testing/installation.ts';
import { addPartner, addUser, PASSWORD } from '../api/src/testing/users.ts';
import { workbook } from '../api/src/testing/workbook.ts';
import {
  numberedRows,
  pngOfSide,
  svgOfSide,
  workbookOfOneText,
  workbookWithRows,
  zipBomb,
} from './support/oversized-files.ts';
import { OPERATIONS } from './support/requests/operations.ts';

const HEAP_MEGABYTES = 512;
/** Buffers are not on the heap, so the resident memory is watched too. */
const MOST_GROWTH_MEGABYTES = { refused: 600, accepted: 1300 };
const FILE = { 'content-type': 'application/octet-stream' };
const JSON_BODY = { 'content-type': 'application/json' };
const PROBLEM = ['paths', '/health-check', 'get', 'responses', 'default', 'content', 'application/problem+json'];

/** Megabytes, and for a spreadsheet its rows. Any other `…/files` takes an attachment. */
const UPLOADS = {
  '/v1/store-files': [50, 200_000],
  '/v1/solar/deliveries/import': [20, 200_000],
  '/v1/banks/import': [20, 200_000],
  '/v1/goods-deliveries/import': [20, 50_000],
  '/v1/solar/project-uploads': [20, 25_000],
  '/v1/partners/import': [20, 20_000],
  '/v1/products/import': [20, 20_000],
  '/v1/solar/projects/{id}/panel-spreadsheet': [10, 20_000],
  '/v1/coins/opening-balances/import': [5, 20_000],
  '/v1/budgets/grants/import': [5, 20_000],
  '/v1/translations/import': [5, 20_000],
  '/v1/solar/distributors/import': [5, 2000],
  '/v1/postcode-tables': [64],
  '/v1/images': [20],
  '/v1/contests/{id}/files': [300],
};
const ATTACHMENT_MEGABYTES = 25;

/** The answer, as soon as it comes: a refusal may overtake the body. */
const send = (url, { method = 'POST', headers, body }) =>
  new Promise((resolve, reject) => {
    let isAnswered = false;
    const outgoing = request(url, { method, headers, agent: new Agent({ keepAlive: true }) }, (response) => {
      isAnswered = true;
      const { statusCode: status, headers } = response;
      json(response)
        .then((answer) => resolve({ status, headers, body: answer }), reject)
        .finally(() => outgoing.destroy());
    });
    outgoing.on('error', (error) => isAnswered || reject(error));
    if (body instanceof Readable) body.pipe(outgoing);
    else if (headers?.['content-length']) outgoing.flushHeaders();
    else outgoing.end(body);
  });

/** A body of no stated length. */
const stream = (megabytes) => Readable.from(Array(megabytes * 16).fill(Buffer.alloc(MEGABYTE / 16, ' ')));

async function startCappedServer() {
  const installation = await openInstallation();
  const staff = await addUser(installation, 'SYSADMIN');
  const partner = await addUser(installation, 'SOLARADMIN', { partnerId: await addPartner(installation) });
  const { DATA_DIR, DATABASE_URL } = installation.platform.config;
  await installation.close();

  const server = await startServer({ DATA_DIR, DATABASE_URL, NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` });
  const resident = () =>
    Math.round(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1] / 1024);
  const atRest = resident();
  const report = [`${atRest} MB at rest`];
  onTestFinished(() => console.log(report.join('\n')));

  async function tokenOf({ email }) {
    const body = JSON.stringify({ username: email, password: PASSWORD });
    return (await send(`${server.url}/v1/auth/login`, { headers: JSON_BODY, body })).body.accessToken;
  }
  const tokens = { staff: await tokenOf(staff), partner: await tokenOf(partner) };
  const call = (path, { as = 'staff', headers, ...rest }) =>
    send(server.url + path, { ...rest, headers: { authorization: `Bearer ${tokens[as]}`, ...headers } });

  async function expectAnswer(what, path, message, status, words) {
    let peak = resident();
    const watch = setInterval(() => (peak = Math.max(peak, resident())), 10);
    const start = performance.now();
    const answer = await call(path, message).finally(() => clearInterval(watch));
    report.push(`${what}: ${answer.status} after ${Math.round(performance.now() - start)} ms, at most ${peak} MB`);

    expect.soft(`${answer.status} ${JSON.stringify(answer.body)}`, what).toMatch(new RegExp(`^${status} .*${words}`));
    expect.soft(peak - atRest, what).toBeLessThan(MOST_GROWTH_MEGABYTES[status < 400 ? 'accepted' : 'refused']);
    expect((await fetch(`${server.url}/health-check`)).status, `after ${what}`).toBe(200);
    return answer;
  }

  async function expectRefusal(what, ...rest) {
    const answer = await expectAnswer(what, ...rest);
    expect.soft(faultsAgainst(PROBLEM, answer.body), what).toEqual([]);
    return answer;
  }
  return { url: server.url, report, call, expectAnswer, expectRefusal };
}

const listOf = (item, count) => `[${Array(count).fill(item)}]`;

test('JSON bodies, headers and addresses', async () => {
  const { expectRefusal } = await startCappedServer();
  const post = (what, path, body, ...refusal) => expectRefusal(what, path, { headers: JSON_BODY, body }, ...refusal);
  const get = (what, path, headers, ...refusal) => expectRefusal(what, path, { method: 'GET', headers }, ...refusal);
  const [login, store, project] = ['/v1/auth/login', '/v1/trader/open/orgunit/store-locator', '/v1/solar/projects'];

  for (const [path, megabytes] of [
    [login, 1],
    ['/v1/solar/deliveries', 5],
    ['/v1/goods-deliveries', 5],
    [project, 8],
  ]) {
    await post(
      `one byte too many for ${path}`,
      path,
      ' '.repeat(megabytes * MEGABYTE + 1),
      413,
      `than ${megabytes} MB`,
    );
  }
  await post('1 GB of JSON of no stated length', login, stream(1024), 413, 'than 1 MB');
  await post('500,000 levels', login, '['.repeat(500_000) + ']'.repeat(500_000), 400, '32 levels');
  await post('1 MB of empty objects', store, `{"openingtimes":${listOf('{}', 340_000)}}`, 413, '65,536 values');
  await post('8 MB of empty objects', project, `{"panels":${listOf('{}', 2_700_000)}}`, 413, '524,288 values');
  const faulty = `{"deliveries":${listOf('{}', 327_000)}}`;
  await post('as many faults as are let through', '/v1/solar/deliveries', faulty, 400, '/deliveries/0/pallets');

  await get('a header of 20 KB', '/v1/consumer/trader', { cookie: 'a'.repeat(20_000) }, 431, '16 KB');
  await get('an address of 20 KB', `/v1/consumer/trader?q=${'a'.repeat(20_000)}`, {}, 431, '16 KB');
  await get('a radius of 1,001 km', '/v1/consumer/trader?lat=1&lng=1&radius=1001', {}, 400, '1000');
  await get('a page of 1,001 rows', '/v1/stores?limit=1001', {}, 400, '1000');
});

test('the size of every upload, and the rows of every spreadsheet', async () => {
  const { call, expectRefusal } = await startCappedServer();
  const draft = await call('/v1/solar/projects', { as: 'partner', headers: JSON_BODY, body: '{"name":"Roof"}' });
  expect(draft.status).toBe(201);

  for (const { path, schema } of OPERATIONS.filter(({ takesFile }) => takesFile)) {
    const [megabytes, rows] = UPLOADS[path] ?? [ATTACHMENT_MEGABYTES];
    const query = schema.properties.query.required.map((name) => `${name}=EUR`).join('&');
    const url = `${path.replace('{id}', draft.body.id)}?${query}`;
    const as = /contests|project-uploads/.test(path) ? 'partner' : 'staff';
    const upload = (what, message, words) =>
      expectRefusal(`${what} to ${path}`, url, { as, headers: FILE, ...message }, 413, words);

    const tooLong = { ...FILE, 'content-length': megabytes * MEGABYTE + 1 };
    await upload('one byte too many', { headers: tooLong }, `than ${megabytes} MB`);
    // A contest's file is read only for a contest that is open.
    if (!path.includes('contests'))
      await upload('1 GB of no stated length', { body: stream(1024) }, `than ${megabytes} MB`);
    if (rows)
      await upload(
        'one row too many',
        { body: `name\n${'a\n'.repeat(rows + 1)}` },
        `${rows.toLocaleString('en')} rows`,
      );
  }
});

test('CSV and GeoJSON files that are small enough, but hold too much', async () => {
  const { expectRefusal } = await startCappedServer();
  const upload = (what, body, words, status = 413) =>
    expectRefusal(what, '/v1/store-files?name=a', { headers: FILE, body }, status, words);
  const filledWith = (text) => text.repeat((49 * MEGABYTE) / text.length);

  await upload('201 columns', `name${',a'.repeat(200)}`, '200 columns');
  await upload('one line of 50 million commas', `name${filledWith(',')}a`, 'longer than 1 MB', 422);
  await upload('25 million rows', `name\n${filledWith('a\n')}`, '200,000 rows');
  await upload('50 million blank lines', `name\n${filledWith('\n')}a`, '200,000 rows');
  await upload(
    '200,000 rows of 200 columns',
    `name${','.repeat(199)}\n${`a${','.repeat(198)}a\n`.repeat(200_000)}`,
    '10,000,000 cells',
  );
  await upload('200,001 features', `{"features":${listOf('{}', 200_001)}}`, '200,000 rows');
  await upload('17 million features', `{"features":[${filledWith('{},')}{}]}`, '10,000,000 cells');
});

test('workbooks, zips and pictures that unpack to too much', async () => {
  const { expectRefusal } = await startCappedServer();
  const upload =
    (path) =>
    (what, body, ...refusal) =>
      expectRefusal(what, path, { headers: FILE, body }, ...refusal);
  const [stores, postcodes, pictures] = ['/v1/store-files?name=a', '/v1/postcode-tables', '/v1/images'].map(upload);
  const farCorner = Object.assign([['name']], { 39999: Object.assign([], { 199: 'far' }) });

  await stores('a workbook of 4 GB', zipBomb('xl/sheet.xml', 4000), 413, '250 MB unpacked');
  await stores('a workbook of 10 GB that states 1 MB', zipBomb('xl/sheet.xml', 10_000, 1), 422, 'damaged');
  await stores('a workbook of 10 GB that states 250 MB', zipBomb('xl/sheet.xml', 10_000, 250), 422, 'damaged');
  await stores('a million rows', workbookWithRows(numberedRows(1_000_000, '><v>1</v>')), 413, '200,000 rows');
  await stores('20 million blank rows', workbookWithRows('<row/>'.repeat(20_000_000)), 413, '200,000 rows');
  await stores('a blank cell in row 999,999,999', workbookWithRows('<row><c r="A999999999"/></row>'), 413, 'rows');
  await stores('a row numbered 1e9', workbookWithRows('<row r="1e9"/>'), 422, 'damaged');
  await stores('a cell in column ZZZ', workbookWithRows('<row><c r="ZZZ1"><v>1</v></c></row>'), 413, '200 columns');
  await stores('100 sheets with a far corner', workbook(Array(100).fill(farCorner)), 413, '10,000,000 cells');
  await stores('one text of 0.5 MB in 50,000 cells', workbookOfOneText(50_000, 500_000), 413, '250 MB unpacked');

  await postcodes('postcodes of 4 GB', zipBomb('DE.txt', 4000), 400, '64 MB');
  await postcodes('postcodes of 10 GB that state 64 MB', zipBomb('DE.txt', 10_000, 64), 400, 'damaged');
  await postcodes('one line of 60 million tabs', Buffer.alloc(60 * MEGABYTE, '\t'), 400, 'no GeoNames table');
  await postcodes('60 million blank lines', Buffer.alloc(60 * MEGABYTE, '\n'), 400, '2,000,000 lines');

  await pictures('a PNG of 2,500 megapixels', await pngOfSide(50_000), 422, '110 megapixels');
  await pictures('an SVG of 900 megapixels', svgOfSide(30_000), 422, '110 megapixels');
});

test('the largest store lists that are allowed', async () => {
  const { expectAnswer } = await startCappedServer();
  const upload = (what, body) => expectAnswer(what, '/v1/store-files', { headers: FILE, body }, 201, ':200000\\b');
  const lines = (line) => Array.from({ length: 200_000 }, (_, row) => line(row)).join('\n');
  const feature = (row) =>
    JSON.stringify({ geometry: { coordinates: [row / 2000, 1] }, properties: { name: `${row}`.padEnd(180, 'a') } });

  await upload('a CSV file of 50 MB', `name,street\n${lines((row) => `${row},${'a'.repeat(254)}`)}`);
  await upload(
    'a CSV file of 10 million cells',
    `name${',a'.repeat(48)}\n${lines((row) => row + `,${row % 1000}`.repeat(48))}`,
  );
  await upload('a GeoJSON file of 50 MB', `{"features":[${lines(feature).replaceAll('\n', ',')}]}`);
  const cells = (row) => Array.from({ length: 15 }, (_, column) => `${row} ${column}`);
  await upload(
    'a workbook of 3 million cells',
    workbook([[['name'], ...Array.from({ length: 200_000 }, (_, row) => cells(row))]]),
  );
  await upload('a workbook of 7 million numbers', workbook([[['name'], ...Array(200_000).fill(Array(35).fill(1))]]));
});

test('a body that takes more than a minute', async () => {
  const { url, report } = await startCappedServer();
  const trickle = Readable.from(every(1000, ' '));
  onTestFinished(() => trickle.destroy());

  const start = performance.now();
  await expect(send(`${url}/v1/auth/login`, { headers: JSON_BODY, body: trickle })).rejects.toThrow(
    /hang up|RESET|EPIPE/,
  );
  report.push(`a trickling body: cut off after ${Math.round(performance.now() - start)} ms`);
  expect((await fetch(`${url}/health-check`)).status).toBe(200);
});

test('the rate of requests', async () => {
  const { call, expectRefusal } = await startCappedServer();
  const key = await call('/v1/api-keys', { headers: JSON_BODY, body: '{"name":"CRM","scopes":["leads:read"]}' });
  expect(key.status, key.body.detail).toBe(201);
  const emptyForm = { headers: JSON_BODY, body: '{}' };

  for (const [path, message, most, spent] of [
    ['/v1/sign-ups', emptyForm, 20, 0],
    ['/v1/auth/login', emptyForm, 120, 2],
    ['/v1/utils/titles', { method: 'GET' }, 1200, 0],
    ['/v1/leads', { method: 'GET', headers: { authorization: `Bearer ${key.body.key}` } }, 6000, 0],
  ]) {
    // On a slow machine, a minute may end before its requests are used up.
    let left = Number.POSITIVE_INFINITY;
    for (let sent = 0; left > 0 && sent < most * 10; sent++) {
      const { status, headers } = await call(path, message);
      expect([status === 429, headers['x-ratelimit-limit']]).toEqual([false, String(most)]);
      left = Number(headers['x-ratelimit-remaining']);
      if (sent === 0) expect(left).toBe(most - spent - 1);
    }
    const { headers } = await expectRefusal(`request ${most + 1} to ${path}`, path, message, 429, 'Try again in');
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);
  }
});
