import { randomBytes } from 'node:crypto';
import type { Db } from './database/db.ts';

/** A random secret that all servers of this installation share. It is made when first asked for. */
export async function installationSecret(db: Db, name: string): Promise<string> {
  const stored = await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst();
  if (stored) return stored.value;
  await db
    .insertInto('secrets')
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return installationSecret(db, name);
}

/** Each is made anew when it is next asked for. */
export async function forgetInstallationSecrets(db: Db): Promise<void> {
  await db.deleteFrom('secrets').execute();
}
