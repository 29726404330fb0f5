import { Webhook as Signer } from 'standardwebhooks';
import { type Agent, request } from 'undici';
import { checkOutsideUrl, outsideAgent } from '../../platform/outside-url.ts';
import { VERSION } from '../../platform/package-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { payloadOf } from './find-webhooks.ts';
import type { MessageRow, WebhookRow } from './tables.ts';

const TIME_LIMIT_MS = 10_000;

export interface Sender extends Pick<Platform, 'config' | 'db' | 'clock'> {
  agent: Agent;
  /** For one attempt, from the look-up of the name to the end of the answer. */
  timeLimitMs: number;
}

export type Outcome = Pick<MessageRow, 'responseStatus' | 'failure' | 'durationMs'>;

/** The messages of one piece of work share their connections. */
export async function withSender<Result>(
  { config, db, clock }: Platform,
  work: (sender: Sender) => Promise<Result>,
  timeLimitMs = TIME_LIMIT_MS,
): Promise<Result> {
  const agent = outsideAgent(config);
  try {
    return await work({ config, db, clock, agent, timeLimitMs });
  } finally {
    await agent.destroy();
  }
}

function signedHeaders(webhook: WebhookRow, id: string, body: string, now: Date): Record<string, string> {
  const { secret, previousSecret, previousSecretUntil } = webhook;
  const secrets =
    previousSecret && previousSecretUntil && now < previousSecretUntil ? [secret, previousSecret] : [secret];
  return {
    'content-type': 'application/json',
    'user-agent': `Dealerhub/${VERSION}`,
    'webhook-id': id,
    'webhook-timestamp': `${Math.floor(now.getTime() / 1000)}`,
    'webhook-signature': secrets.map((key) => new Signer(key).sign(id, now, body)).join(' '),
  };
}

/** Redirects are not followed, and the answer's body is not kept: it may hold anything. */
export async function postMessage(sender: Sender, webhook: WebhookRow, message: MessageRow): Promise<Outcome> {
  const { config, clock, agent: dispatcher, timeLimitMs } = sender;
  const body = JSON.stringify(payloadOf(message));
  const headers = signedHeaders(webhook, message.id, body, clock());
  const signal = AbortSignal.timeout(timeLimitMs);
  const start = performance.now();
  const took = (): number => Math.round(performance.now() - start);
  try {
    const url = checkOutsideUrl(config, webhook.url);
    const { statusCode, body: answer } = await request(url, { method: 'POST', headers, body, dispatcher, signal });
    await answer.dump();
    return { responseStatus: statusCode, failure: statusCode < 300 ? null : 'HTTP_STATUS', durationMs: took() };
  } catch (error) {
    const failure = error instanceof Problem ? 'PRIVATE_ADDRESS' : signal.aborted ? 'TIMEOUT' : 'UNREACHABLE';
    return { responseStatus: null, failure, durationMs: took() };
  }
}
