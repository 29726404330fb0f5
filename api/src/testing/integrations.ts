import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { clientWith } from './users.ts';

/** A client that calls with a new API key, made by a signed-in administrator. */
export async function keyOf(installation, administrator, scopes, query) {
  const { status, body } = await administrator.post('/v1/api-keys', { name: 'CRM', scopes }, query);
  expect(status, body.detail).toBe(201);
  return { id: body.id, key: body.key, ...clientWith(installation, body.key) };
}

/** A webhook receiver on loopback for the current test. Its `status` may change, and may be a promise, which stalls it. */
export async function startReceiver(status = 204) {
  const receiver = { status, received: [] };
  const server = createServer(async (request, response) => {
    receiver.received.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(await receiver.status, { location: '/moved' }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
