import type { Platform } from './platform.ts';
import { Problem } from './problem.ts';

/** Posts `{ to, text }` to the operator's gateway. It is not queued: a code is of use only right now. */
export async function sendSms({ config, log }: Platform, to: string, text: string): Promise<void> {
  try {
    const authorization = config.SMS_TOKEN ? { authorization: `Bearer ${config.SMS_TOKEN}` } : undefined;
    const response = await fetch(config.SMS_URL ?? '', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...authorization },
      body: JSON.stringify({ to, text }),
      redirect: 'error',
      signal: AbortSignal.timeout(10_000),
    });
    if (!response.ok) throw new Error(`Status ${response.status}`);
  } catch (err) {
    log.warn({ err }, 'The SMS gateway failed');
    throw new Problem(503, 'sms_failed', 'The text message could not be sent. Please try again in a moment.');
  }
}
