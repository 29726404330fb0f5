import type { Command } from '../../cli/command.ts';
import { importPostcodes } from './import-postcodes.ts';
import { isCountryCode, readSource } from './postcode-sources.ts';

const count = (amount: number, thing: string): string =>
  `${amount.toLocaleString('en')} ${thing}${amount === 1 ? '' : 's'}`;

export const importPostcodesCommand: Command<{ sources: string[]; folder: string; baseUrl: string }> = async (
  { db, clock },
  { sources, folder, baseUrl },
  terminal,
) => {
  for (const source of sources) {
    terminal.progress(`${isCountryCode(source) ? 'Downloading' : 'Reading'} ${source}…`);
    const bytes = await readSource(source, folder, baseUrl);
    const { countries, skipped, faults } = await importPostcodes(db, { source, bytes }, clock(), (rows) =>
      terminal.progress(`${source}: ${count(rows, 'row')}…`),
    );
    for (const { country, postcodes, rows } of countries) {
      terminal.print(`${country}: imported ${count(postcodes, 'postcode')} from ${count(rows, 'row')}.`);
    }
    if (skipped > 0) terminal.print([`Skipped ${count(skipped, 'row')} of ${source}:`, ...faults].join('\n  '));
  }
};
