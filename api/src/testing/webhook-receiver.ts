import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A webhook receiver on loopback for the current test. Its `status` may change, and may be a promise, which stalls it. */
export async function startReceiver(status = 204, headers = {}) {
  const receiver = { status, received: [] };
  const server = createServer(async (request, response) => {
    receiver.received.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(await receiver.status, headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}
