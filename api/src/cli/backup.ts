import { existsSync } from 'node:fs';
import type { Config } from '../config.ts';
import { serverIsRunning } from '../features/backup/check-target.ts';
import { describeCounts } from '../features/backup/commands.ts';
import { readArchive } from '../features/backup/read-archive.ts';
import { restoreBackup } from '../features/backup/restore-backup.ts';
import { databaseFolder } from '../platform/database/embedded.ts';
import { openUnmigrated } from '../platform/platform.ts';
import { Problem } from '../platform/problem.ts';
import type { Terminal } from './command.ts';
import { reachDatabase } from './reach-database.ts';

/** In a wrong folder, a backup would make an empty installation and save that over yesterday's file. */
export function requireDatabase({ DATABASE_URL, DATA_DIR }: Config): void {
  if (DATABASE_URL || existsSync(databaseFolder(DATA_DIR))) return;
  throw new Problem(404, 'no_installation', `There is no database in ${DATA_DIR}. Set --data or DATABASE_URL.`);
}

/** Unlike other commands, it must find the database unmigrated, and never works through a server. */
export async function restore(config: Config, file: string, terminal: Terminal): Promise<void> {
  terminal.progress('Checking the backup…');
  const contents = await readArchive(file);

  const database = await reachDatabase(config, openUnmigrated);
  if ('server' in database) {
    database.server.destroy();
    throw serverIsRunning();
  }
  try {
    terminal.progress('Restoring…');
    const leftOut = await restoreBackup(database.platform, file, contents);
    if (leftOut.length > 0) terminal.print(`Left out, since Dealerhub did not create them: ${leftOut.join(', ')}`);
    terminal.print(`Restored the backup of ${contents.manifest.createdAt}. ${describeCounts(contents.summary)}`);
  } finally {
    await database.platform.close();
  }
}
