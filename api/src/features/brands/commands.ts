import type { Command } from '../../cli/command.ts';
import { getBrand, listBrands } from '../../core/brands.ts';
import { inTransaction } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { openBrand, updateBrand } from './manage-brands.ts';
import { newBrand } from './schemas.ts';

function checkedName(given: string): string {
  const { data } = newBrand.shape.name.safeParse(given);
  if (!data) throw new Problem(400, 'invalid_name', 'A name is one line of 1 to 100 characters.');
  return data;
}

export const printBrands: Command<object> = async ({ db }, _args, terminal) => {
  for (const { slug, name, isDefault } of await listBrands(db)) {
    terminal.print(`${slug}\t${name}${isDefault ? '\t(default)' : ''}`);
  }
};

export const addBrand: Command<{ slug: string; name: string }> = async ({ db, clock }, { slug, name }, terminal) => {
  await inTransaction(db, (tx) => openBrand(tx, null, { slug, name: checkedName(name) }, clock()));
  terminal.print(`Added ${name}. Its locator is at /${slug}.`);
};

export const changeBrand: Command<{ brand: string; slug: string; name: string }> = async (
  { db, clock },
  { brand, slug, name },
  terminal,
) => {
  const { id } = await getBrand(db, brand);
  await inTransaction(db, (tx) => updateBrand(tx, null, id, { slug, name: checkedName(name) }, clock()));
  terminal.print(`The brand is now ${name}, with its locator at /${slug}.`);
};
