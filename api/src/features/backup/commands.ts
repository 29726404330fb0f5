import type { Command } from '../../cli/command.ts';
import { createBackup } from './create-backup.ts';
import type { Counts } from './write-archive.ts';

export function describeCounts({ rows, jobs, files }: Counts): string {
  return `Rows: ${Object.values(rows).reduce((sum, count) => sum + count, 0)}. Jobs: ${jobs}. Files: ${files}.`;
}

export const backupCommand: Command<{ file: string }> = async (platform, { file }, terminal) => {
  terminal.print(`Wrote ${file}. ${describeCounts(await createBackup(platform, file))}`);
};
