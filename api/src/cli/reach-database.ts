import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Config } from '../config.ts';
import { DataFolderInUse } from '../platform/database/embedded.ts';
import { openPlatform, type Platform } from '../platform/platform.ts';
import { reachServer } from './command-socket.ts';

const PATIENCE_MS = 60_000;

/**
 * Opens the database, or finds the server that holds it. It waits for a server that is starting, for another
 * command, and for the lock of a killed process to lapse.
 */
export async function reachDatabase(
  config: Config,
  open = openPlatform,
): Promise<{ platform: Platform } | { server: Socket }> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let attempt = 0; ; attempt++) {
    const server = config.DATABASE_URL ? undefined : await reachServer(config.DATA_DIR);
    if (server) return { server };
    try {
      return { platform: await open(config) };
    } catch (error) {
      if (!(error instanceof DataFolderInUse) || Date.now() > deadline) throw error;
      if (attempt === 0) console.error(`Waiting for the lock on ${config.DATA_DIR}…`);
      await setTimeout(250);
    }
  }
}
