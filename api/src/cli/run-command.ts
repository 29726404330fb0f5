import type { Command as Program } from 'commander';
import { type Config, readConfig } from '../config.ts';
import { handOver } from './command-socket.ts';
import { type COMMANDS, type CommandName, carryOut } from './commands.ts';
import { reachDatabase } from './reach-database.ts';
import { terminal } from './terminal.ts';

/** The environment, with the flags of the command line on top. */
export function configOf(program: Program): Config {
  const { data, demo, port, host } = program.optsWithGlobals();
  const { env } = process;
  return readConfig({
    ...env,
    DATA_DIR: data || env.DATA_DIR || (demo && 'demo-data'),
    PORT: port ?? env.PORT,
    HOST: host ?? env.HOST,
  });
}

export async function runCommand<Name extends CommandName>(
  program: Program,
  name: Name,
  args: Parameters<(typeof COMMANDS)[Name]>[1],
): Promise<void> {
  const database = await reachDatabase(configOf(program));
  if ('server' in database) return handOver(database.server, { name, args }, terminal);
  try {
    await carryOut(database.platform, { name, args }, terminal);
  } finally {
    await database.platform.close();
  }
}
