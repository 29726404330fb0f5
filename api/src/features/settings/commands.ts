import type { Command } from '../../cli/command.ts';
import { getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { refreshBrandListings } from '../listings/refresh-listings.ts';
import { SETTINGS_BEHIND_LISTINGS } from '../listings/settings.ts';
import { ALL_SETTINGS } from './all-settings.ts';
import { changeSettings, settingByKey } from './change-settings.ts';

export const printSettings: Command<{ brand?: string }> = async ({ db }, args, terminal) => {
  const read = await loadSettings(db, (await getBrand(db, args.brand)).id);
  for (const setting of ALL_SETTINGS) {
    terminal.print(`${setting.key} = ${JSON.stringify(read(setting))}\n    ${setting.description}`);
  }
};

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const changeSetting: Command<{ brand?: string; key: string; value: string }> = async (
  { db, clock },
  args,
  terminal,
) => {
  const setting = settingByKey(args.key);
  const brand = await getBrand(db, args.brand);

  await inTransaction(db, (tx) => changeSettings(tx, null, brand.id, [[setting, jsonOrText(args.value)]], clock()));
  // The queued job covers a crash, but no server may be running to take it now.
  if (SETTINGS_BEHIND_LISTINGS.includes(setting)) await refreshBrandListings(db, brand.id, clock());
  terminal.print(`Set ${setting.key} for ${setting.scope === 'brand' ? brand.name : 'the installation'}.`);
};
