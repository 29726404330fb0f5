import { membersWithProjects, raiseLevels } from '../features/coins/levels.ts';
import { lockAccounts } from '../features/ledger/lock-accounts.ts';
import { rememberWelcome } from '../features/programmes/membership.ts';
import { allProgrammes } from '../features/programmes/programmes.ts';
import { acceptTerms } from '../features/programmes/terms.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** Does what the jobs would have done by now. The demo's own users have been members for a while. */
export async function seedCoins({ tx, solar, installer, sydneyInstaller, now }: DemoWorld): Promise<void> {
  await lockAccounts(tx, await tx.selectFrom('ledgerAccounts').selectAll().execute(), now);

  for (const programme of (await allProgrammes(tx)).filter(({ brandId }) => brandId === solar.id)) {
    await raiseLevels(tx, await membersWithProjects(tx, programme), now);
    const { partnerId } = programme.reward === 'VOUCHER' ? sydneyInstaller : installer;
    const users = await tx.selectFrom('users').select('id').where('partnerId', '=', partnerId).orderBy('id').execute();
    for (const { id: userId } of users) {
      await rememberWelcome(tx, programme.id, userId);
      await acceptTerms(
        tx,
        { userId },
        { programme, partnerId, version: programme.termsVersion },
        later(now, -750 * DAY_MS),
      );
    }
  }
}
