import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Job } from '../../platform/jobs/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { solvedChallenge } from './altcha.ts';
import { passesRecaptcha } from './recaptcha.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    usedCaptchas: { signature: string; expiresAt: Date };
  }
}

const failed = (): Problem => new Problem(422, 'captcha_failed', 'The spam check failed. Please try again.');

/** Runs a transaction if the captcha was passed. An ALTCHA answer is used up only if the transaction commits. */
export async function behindCaptcha<Result>(
  platform: Platform,
  { answer, action }: { answer: string; action: string },
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  if (platform.config.RECAPTCHA_SECRET) {
    if (!(await passesRecaptcha(platform, answer, `dealerhub_${action}`))) throw failed();
    return inTransaction(platform.db, work);
  }

  const challenge = await solvedChallenge(platform.db, answer);
  if (!challenge) throw failed();
  return inTransaction(platform.db, async (tx) => {
    const firstUse = await tx
      .insertInto('usedCaptchas')
      .values(challenge)
      .onConflict((conflict) => conflict.doNothing())
      .returning('signature')
      .executeTakeFirst();
    if (!firstUse) throw failed();
    return work(tx);
  });
}

export const forgetExpiredCaptchas: Job = {
  name: 'forget-expired-captchas',
  schedule: '17 * * * *',
  async run({ db, clock }) {
    await db.deleteFrom('usedCaptchas').where('expiresAt', '<', clock()).execute();
  },
};
