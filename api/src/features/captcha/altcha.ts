import { randomInt } from 'node:crypto';
import { type Challenge, createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { HOUR_MS, later } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { installationSecret } from '../../platform/secrets.ts';

const VALID_FOR_MS = HOUR_MS;

/** Tries times rounds: a moment's work for a phone, done while the visitor types. */
const WORK = { rounds: 1000, fewestTries: 300, mostTries: 900 };

export async function createAltchaChallenge(db: Db, now: Date): Promise<Challenge> {
  return createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: WORK.rounds,
    counter: randomInt(WORK.fewestTries, WORK.mostTries),
    deriveKey,
    expiresAt: later(now, VALID_FOR_MS),
    hmacSignatureSecret: await installationSecret(db, 'captcha'),
  });
}

/** The challenge that an answer solves; undefined if it solves none of ours. */
export async function solvedChallenge(
  db: Db,
  answer: string,
): Promise<{ signature: string; expiresAt: Date } | undefined> {
  const hmacSignatureSecret = await installationSecret(db, 'captcha');
  try {
    const { challenge, solution } = JSON.parse(atob(answer));
    const { verified } = await verifySolution({ challenge, solution, deriveKey, hmacSignatureSecret });
    if (!verified) return undefined;
    return { signature: challenge.signature, expiresAt: new Date(challenge.parameters.expiresAt * 1000) };
  } catch {
    return undefined;
  }
}
