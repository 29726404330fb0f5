import { sql } from 'kysely';
import { Webhook } from 'standardwebhooks';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { publish } from '../../core/webhooks.ts';
import { DAY_MS, later, MINUTE_MS } from '../../platform/clock.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { startJobRunner } from '../../platform/jobs/runner.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addStores } from '../../testing/stores.ts';
import { addPartner, signedInAs, signIn } from '../../testing/users.ts';
import { startReceiver } from '../../testing/webhook-receiver.ts';
import { contactStore } from '../leads/contact-store.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { forgetOldWebhookMessages, retryWebhooks, webhookJobs } from './jobs.ts';
import { withSender } from './post-message.ts';
import { sendDueMessages } from './send-due-messages.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());
beforeEach(async () => {
  app.setTime(new Date());
  app.platform.config.ALLOW_PRIVATE_URLS = 'on';
  await app.db.deleteFrom('webhooks').execute();
  await sql`delete from graphile_worker._private_jobs`.execute(app.db);
});

const now = () => app.platform.clock();
const sendDue = (timeLimitMs) => withSender(app.platform, sendDueMessages, timeLimitMs);
const events = ['project.registered'];

/** A webhook of a new partner or, with a role of staff, of the default brand. */
async function subscribe({ role = 'ADMIN', status, ...fields } = {}) {
  const partnerId = await addPartner(app);
  const admin = await signedInAs(app, role, role === 'ADMIN' ? { partnerId } : {});
  const receiver = await startReceiver(status, { location: '/moved' });
  const { body: webhook } = await admin.post('/v1/webhooks', { name: 'CRM', url: receiver.url, events, ...fields });
  const path = `/v1/webhooks/${webhook.id}`;
  const event = { type: events[0], brandId: app.brand.id, partnerId, id: 7, version: 1 };
  return {
    ...{ partnerId, admin, receiver, webhook, path },
    happen: (...changes) =>
      app.transaction((tx) =>
        publish(
          tx,
          (changes.length > 0 ? changes : [{}]).map((change) => ({ ...event, ...change })),
          now(),
        ),
      ),
    log: async () => (await (await signIn(app, admin.user)).get(`${path}/messages`)).body.list,
    payloads: () => receiver.received.map(({ body, headers }) => new Webhook(webhook.secret).verify(body, headers)),
  };
}

test("a lead's arrival and changes reach its partner, signed and without personal data", async () => {
  const { partnerId, admin, payloads } = await subscribe({ events: ['lead.created', 'lead.updated'] });
  const [orgunitID] = await addStores(app, [{ partnerId, email: 'shop@example.com' }]);
  const visitor = { salutation: 'EMPTY', firstname: 'Alex', lastname: 'Example', email: 'alex@example.com' };
  const request = { ...visitor, orgunitID, message: 'Hello', language: 'en' };
  const contact = () => app.transaction((tx) => contactStore(tx, app.platform.config, app.brand, request, now()));
  const id = await contact();
  await app.runJobs();
  const data = { id, version: 1, brand: app.brand.slug, partnerID: partnerId };
  expect(payloads()).toEqual([{ type: 'lead.created', timestamp: now().toISOString(), data }]);

  await contact();
  await sendDue();
  app.setTime(later(now(), 1000));
  for (const _ of ['a change', 'no change']) await admin.patch(`/v1/leads/${id}`, { status: 'WON' });
  await sendDue();
  expect(payloads().slice(2)).toMatchObject([{ type: 'lead.updated', data: { id, version: 2 } }]);
  expect((await admin.get('/v1/leads', { updatedSince: now().toISOString() })).body.list).toMatchObject([
    { id, version: 2 },
  ]);
});

test('an event goes to those of its partner and brand who chose it, and only if its transaction commits', async () => {
  const [ours, theirs, brand] = [await subscribe(), await subscribe(), await subscribe({ role: 'RMANUFCT' })];
  const off = await subscribe({ role: 'RMANUFCT', active: false });
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  await ours.happen({ id: 1 }, { id: 2, type: 'project.updated' }, { id: 3, brandId: other.id });
  const doomed = app.transaction(async (tx) => {
    await publish(
      tx,
      [{ type: events[0], brandId: app.brand.id, partnerId: ours.partnerId, id: 4, version: 1 }],
      now(),
    );
    throw new Error('Rolled back');
  });
  await expect(doomed).rejects.toThrow('Rolled back');
  await app.transaction((tx) => saveRelation(tx, ours.partnerId, app.brand.id, { active: false }));
  await ours.happen({ id: 5 });
  await sendDue();
  const idsOf = ({ payloads }) =>
    payloads()
      .map(({ data }) => data.id)
      .sort();
  expect([ours, theirs, brand, off].map(idsOf)).toEqual([[1], [], [1, 5], []]);
});

test('a batch costs one query and no job when nobody subscribes, and arrives whole when somebody does', async () => {
  const { happen, partnerId, payloads } = await subscribe();
  const batch = Array.from({ length: 100 }, (_, id) => ({ id, version: 1, brandId: app.brand.id, partnerId }));
  let queries = 0;
  const counter = { transformQuery: ({ node }) => ++queries && node, transformResult: ({ result }) => result };
  const unwanted = batch.map((event) => ({ ...event, type: 'coins.changed' }));
  await app.transaction((tx) => publish(tx.withPlugin(counter), unwanted, now()));
  expect(queries).toBe(1);

  await happen(...batch.map(({ id }) => ({ id })));
  await app.runJobs();
  expect(new Set(payloads().map(({ data }) => data.id)).size).toBe(100);
});

test('a failing message is retried ever later under the same id, is given up, and can be replayed', async () => {
  const { happen, log, receiver, admin, path } = await subscribe({ status: 503 });
  await happen();
  await sendDue();
  await sendDue();
  const waits = [];
  for (let [message] = await log(); message.nextAttemptAt; [message] = await log()) {
    waits.push((Date.parse(message.nextAttemptAt) - now()) / MINUTE_MS);
    app.setTime(message.nextAttemptAt);
    await sendDue();
  }
  expect(waits).toEqual([1, 5, 30, 120, 300, 600, 840, 1200, 1440]);
  const [failed] = await log();
  expect(failed).toMatchObject({ status: 'FAILED', attempts: 10, responseStatus: 503, failure: 'HTTP_STATUS' });
  expect(receiver.received.map(({ headers }) => headers['webhook-id'])).toEqual(Array(10).fill(failed.id));

  const again = await signIn(app, admin.user);
  expect((await again.get(path)).body.failingSince).toBe(failed.payload.timestamp);
  expect((await again.post(`${path}/messages/${failed.id}/replay`)).body.status).toBe('FAILED');
  receiver.status = 200;
  expect((await again.post(`${path}/replay`)).body).toEqual({ queued: 1 });
  await sendDue();
  expect(await log()).toMatchObject([{ status: 'DELIVERED', failure: null }]);
  expect((await again.get(path)).body.failingSince).toBeNull();
});

test('the schedule sends a retry that has come due', async () => {
  const { happen, log, receiver } = await subscribe({ status: 500 });
  await happen();
  await app.runJobs();
  receiver.status = 204;
  app.setTime(later(now(), MINUTE_MS));
  await retryWebhooks.run(app.platform);
  await app.runJobs();
  expect(await log()).toMatchObject([{ status: 'DELIVERED', attempts: 2 }]);
});

test('a stalled receiver is cut off and left to rest, while the others are served', async () => {
  const [stalled, healthy] = [await subscribe({ status: new Promise(() => {}) }), await subscribe()];
  await stalled.happen(...Array(20).fill({}));
  await healthy.happen();
  await sendDue(1500);
  expect(healthy.payloads()).toHaveLength(1);
  const log = await stalled.log();
  expect(log.filter(({ failure }) => failure === 'TIMEOUT')).toHaveLength(8);
  expect(log.filter(({ attempts }) => attempts === 0)).toHaveLength(12);
});

test('other jobs run while more receivers stall than there are workers', async () => {
  let release: (status: number) => void;
  const status = new Promise((resolve) => {
    release = resolve;
  });
  const stalled = [];
  for (let count = 0; count < 7; count++) stalled.push(await subscribe({ status }));
  for (const { happen } of stalled) await happen();
  let attemptsMeanwhile: unknown;
  const other = {
    name: 'other-work',
    async run({ db }) {
      attemptsMeanwhile = await db.selectFrom('webhookMessages').select('attempts').distinct().execute();
    },
  };
  const stop = await startJobRunner(app.platform, [...webhookJobs, other]);
  onTestFinished(stop);
  await expect.poll(() => stalled.every(({ receiver }) => receiver.received.length > 0), { timeout: 9000 }).toBe(true);
  await enqueue(app.db, other, {});
  await expect.poll(() => attemptsMeanwhile, { timeout: 9000 }).toEqual([{ attempts: 0 }]);
  release(204);
});

test('a test event tells its outcome at once; a redirect is not followed, and 410 switches the webhook off', async () => {
  const { admin, path, receiver, payloads, webhook } = await subscribe();
  const sendTest = async (status) => {
    receiver.status = status;
    return (await admin.post(`${path}/test`)).body;
  };
  expect(await sendTest(204)).toMatchObject({ status: 'DELIVERED', responseStatus: 204 });
  expect(payloads()).toMatchObject([{ type: 'webhook.test', data: { id: webhook.id } }]);
  expect(await sendTest(307)).toMatchObject({ status: 'FAILED', responseStatus: 307, nextAttemptAt: null });
  expect(receiver.received.map((request) => request.path)).toEqual(['/hook', '/hook']);
  await sendTest(410);
  expect((await admin.get(path)).body.active).toBe(false);
});

test('the secret is shown once, and after a rotation the former one signs for a day more', async () => {
  const { admin, path, receiver, webhook, happen } = await subscribe();
  const { secret } = (await admin.post(`${path}/secret`)).body;
  expect(JSON.stringify([(await admin.get(path)).body, (await admin.get('/v1/webhooks')).body])).not.toContain(
    'whsec_',
  );
  const signers = async () => {
    await happen();
    await sendDue();
    const { headers, body } = receiver.received.at(-1);
    const signature = (key) => new Webhook(key).sign(headers['webhook-id'], now(), body);
    return [secret, webhook.secret].map((key) => headers['webhook-signature'].split(' ').includes(signature(key)));
  };
  expect(await signers()).toEqual([true, true]);
  app.setTime(later(now(), DAY_MS));
  expect(await signers()).toEqual([true, false]);
});

test('a private address is refused unless the operator allows it: when saved, and again when called', async () => {
  const { admin, path, receiver } = await subscribe();
  app.platform.config.ALLOW_PRIVATE_URLS = 'off';
  const refusal = async (url) => (await admin.post('/v1/webhooks', { name: 'CRM', url, events })).body.errors;
  expect(await refusal(receiver.url)).toMatchObject([{ pointer: '/url', code: 'private_address' }]);
  expect(await refusal('no address')).toMatchObject([{ pointer: '/url', code: 'invalid_url' }]);
  expect((await admin.patch(path, { url: `${receiver.url}/new` })).body.code).toBe('private_address');

  expect((await admin.post(`${path}/test`)).body.failure).toBe('PRIVATE_ADDRESS');
  expect((await admin.patch(path, { url: receiver.url.replace('127.0.0.1', 'localhost') })).status).toBe(200);
  expect((await admin.post(`${path}/test`)).body.failure).toBe('PRIVATE_ADDRESS');
  expect(receiver.received).toEqual([]);
});

test('an owner has ten webhooks at most, and the log keeps 30 days', async () => {
  const { admin, receiver, happen, log } = await subscribe();
  const add = () => admin.post('/v1/webhooks', { name: 'More', url: receiver.url, events: ['coins.changed'] });
  const answers = await Promise.all(Array.from({ length: 10 }, add));
  expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['too_many_webhooks']);

  await happen({ id: 1 });
  app.setTime(later(now(), 2 * DAY_MS));
  await happen({ id: 2 });
  app.setTime(later(now(), 29 * DAY_MS));
  await forgetOldWebhookMessages.run(app.platform);
  expect(await log()).toMatchObject([{ payload: { data: { id: 2 } } }]);
});
