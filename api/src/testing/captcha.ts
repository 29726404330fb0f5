import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';

/** Does what the widget does before it sends a form. */
export async function solvedCaptcha(installation) {
  const { body: challenge } = await installation.get('/v1/captcha/challenge');
  return btoa(JSON.stringify({ challenge, solution: await solveChallenge({ challenge, deriveKey }) }));
}
