import type { Command } from '../../cli/command.ts';

export const checkCommand: Command<object> = async () => {};
