// Codes from an authenticator app (TOTP, RFC 6238).
import type { Generated } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { toDataURL } from 'qrcode';
import { later, MINUTE_MS } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { AuthenticatorOffer } from './schemas.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    authenticators: {
      userId: number;
      secret: string;
      /** The half minute of the last code that was accepted. */
      lastStep: number;
      wrongCodes: Generated<number>;
      triedAt: Date;
    };
  }
}

/** A mailed link lifts a block, so whoever has the mailbox needs a brake of its own. */
const BRAKE = { afterWrongCodes: 5, waitMs: 15 * MINUTE_MS };

export async function offerAuthenticator(issuer: string, label: string): Promise<AuthenticatorOffer> {
  const totp = new TOTP({ issuer, label, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString(), qrCode: await toDataURL(totp.toString(), { scale: 4 }) };
}

/** The half minute that a code belongs to, if that is this one or, for a phone's clock that is off, next to it. */
function stepOf(secret: string, token: string, now: Date): number | undefined {
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

export async function forgetAuthenticator(tx: Tx, userId: number): Promise<void> {
  await tx.deleteFrom('authenticators').where('userId', '=', userId).execute();
}

/** Replaces the user's app, if the code shows that the new one has the secret. */
export async function saveAuthenticator(
  tx: Tx,
  userId: number,
  { secret, code }: { secret: string; code: string },
  now: Date,
): Promise<boolean> {
  const lastStep = stepOf(secret, code, now);
  if (lastStep === undefined) return false;
  const fields = { secret, lastStep, wrongCodes: 0, triedAt: now };
  await tx
    .insertInto('authenticators')
    .values({ userId, ...fields })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet(fields))
    .execute();
  return true;
}

/** A code works once. A wrong one is counted, so the caller must commit either way. */
export async function spendAppCode(
  tx: Tx,
  userId: number,
  code: string,
  now: Date,
): Promise<'RIGHT' | 'WRONG' | 'PAUSED'> {
  const own = tx.selectFrom('authenticators').selectAll().where('userId', '=', userId);
  const { secret, lastStep, wrongCodes, triedAt } = await own.forUpdate().executeTakeFirstOrThrow();
  if (wrongCodes >= BRAKE.afterWrongCodes && now < later(triedAt, BRAKE.waitMs)) return 'PAUSED';

  const step = stepOf(secret, code, now);
  const isRight = step !== undefined && step > lastStep;
  await tx
    .updateTable('authenticators')
    .set({ triedAt: now, ...(isRight ? { lastStep: step, wrongCodes: 0 } : { wrongCodes: wrongCodes + 1 }) })
    .where('userId', '=', userId)
    .execute();
  return isRight ? 'RIGHT' : 'WRONG';
}
