import { replaceKeys } from '../features/accounts/commands.ts';
import { backupCommand } from '../features/backup/commands.ts';
import { addBrand, changeBrand, printBrands } from '../features/brands/commands.ts';
import { checkCommand } from '../features/coins/commands.ts';
import { importPostcodesCommand } from '../features/geocoding/commands.ts';
import { changeSetting, printSettings } from '../features/settings/commands.ts';
import { exportStoresCommand, importStoresCommand } from '../features/store-import/commands.ts';
import { createAdmin } from '../features/users/commands.ts';
import type { Platform } from '../platform/platform.ts';
import type { Command, Terminal } from './command.ts';
import type { Order } from './command-socket.ts';

export const COMMANDS = {
  'import stores': importStoresCommand,
  'import postcodes': importPostcodesCommand,
  'export stores': exportStoresCommand,
  'create-admin': createAdmin,
  'replace-keys': replaceKeys,
  check: checkCommand,
  backup: backupCommand,
  'brands list': printBrands,
  'brands add': addBrand,
  'brands rename': changeBrand,
  'settings list': printSettings,
  'settings set': changeSetting,
} satisfies Record<string, Command<never>>;

export type CommandName = keyof typeof COMMANDS;

export const carryOut = (platform: Platform, { name, args }: Order, terminal: Terminal): Promise<void> =>
  COMMANDS[name as CommandName](platform, args as never, terminal);
