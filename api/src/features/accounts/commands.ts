import type { Command } from '../../cli/command.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { forgetInstallationSecrets } from '../../platform/secrets.ts';

/** For when a copy of the database may be in the wrong hands. */
export const replaceKeys: Command<object> = async ({ db }, _args, terminal) => {
  await inTransaction(db, async (tx) => {
    await tx.deleteFrom('sessions').execute();
    await tx.deleteFrom('oneTimeSecrets').execute();
    await forgetInstallationSecrets(tx);
  });
  terminal.print('Everyone is signed out, and the signing keys are replaced. Restart every server now.');
};
