import { addPresetProgrammes } from '../features/programmes/programmes.ts';
import { publishTerms } from '../features/programmes/terms.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

const TERMS = {
  en: `These are sample terms of a fictional brand.

Coins are granted for panels that you install and register yourself. They belong to your company, cannot be passed on, and are never paid out in cash.

If a registration turns out to be wrong, its coins are taken back. We announce a change of the rates four weeks ahead.`,
  de: `Dies sind Beispielbedingungen einer erfundenen Marke.

Coins gibt es für Module, die Sie selbst installieren und registrieren. Sie gehören Ihrem Unternehmen, sind nicht übertragbar und werden nie bar ausgezahlt.

Erweist sich eine Registrierung als falsch, werden ihre Coins zurückgebucht. Eine Änderung der Sätze kündigen wir vier Wochen vorher an.`,
};

/** The solar brand runs the two presets, with €1 for a coin in EMEA. The other brand has switched them off. */
export async function seedProgrammes({ tx, home, solar, now }: DemoWorld): Promise<void> {
  await addPresetProgrammes(tx, solar.id);
  await tx.updateTable('programmes').set({ active: false }).where('brandId', '=', home.id).execute();
  await tx
    .updateTable('programmes')
    .set({ coinValue: JSON.stringify({ amountMinor: 100, currency: 'EUR' }) })
    .where('brandId', '=', solar.id)
    .where('reward', '=', 'BUDGET')
    .execute();

  const programmes = await tx.selectFrom('programmes').select('id').where('brandId', '=', solar.id).execute();
  for (const { id } of programmes) {
    const firstTerms = tx.updateTable('programmeTerms').where('programmeId', '=', id);
    await firstTerms.set({ publishedAt: later(now, -900 * DAY_MS) }).execute();
    await publishTerms(tx, null, id, TERMS, later(now, -800 * DAY_MS));
  }
}
