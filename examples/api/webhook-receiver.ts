// Receives webhooks, checks their signatures, and fetches the projects that they name.
//   WEBHOOK_SECRET=whsec_… DEALERHUB_URL=… DEALERHUB_KEY=… PORT=4000 npx tsx webhook-receiver.ts
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Webhook, WebhookVerificationError } from 'standardwebhooks';
import { connect, type Schemas } from './client.ts';

const { DEALERHUB_URL = 'http://127.0.0.1:3000', DEALERHUB_KEY = '', WEBHOOK_SECRET = '', PORT = '4000' } = process.env;
const api = connect(DEALERHUB_URL, DEALERHUB_KEY);
const webhook = new Webhook(WEBHOOK_SECRET);

/** Stands for your database: the version of each project that you have. */
const versions = new Map<number, number>();

async function handle({ type, data: { id, version } }: Schemas['WebhookPayload']): Promise<void> {
  if (!type.startsWith('project.')) return console.log(`Received ${type}`);
  // Messages come at least once, and in any order.
  if (version <= (versions.get(id) ?? 0)) return console.log(`Project ${id} is up to date`);

  const { data: project } = await api.GET('/v1/solar/projects/{id}', { params: { path: { id } } });
  if (!project) return;
  versions.set(id, project.version);
  console.log(`Project ${id} is ${project.status}`);
}

/** Anything but a 2xx makes the sender try again later. */
async function statusFor(request: IncomingMessage): Promise<number> {
  try {
    // The signature covers the body as it was sent, so it must not be parsed first.
    const payload = webhook.verify(await text(request), request.headers as Record<string, string>);
    await handle(payload as Schemas['WebhookPayload']);
    return 204;
  } catch (error) {
    console.error(`${error}`);
    return error instanceof WebhookVerificationError ? 401 : 500;
  }
}

const server = createServer(async (request, response) => response.writeHead(await statusFor(request)).end());
server.listen(Number(PORT), '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
