import type { Command } from '../../cli/command.ts';
import { createBrand, getBrand, listBrands, renameBrand } from '../../core/brands.ts';
import { inTransaction } from '../../platform/database/db.ts';

export const printBrands: Command<object> = async ({ db }, _args, terminal) => {
  for (const { slug, name, isDefault } of await listBrands(db)) {
    terminal.print(`${slug}\t${name}${isDefault ? '\t(default)' : ''}`);
  }
};

export const addBrand: Command<{ slug: string; name: string }> = async ({ db }, { slug, name }, terminal) => {
  await inTransaction(db, (tx) => createBrand(tx, slug, name));
  terminal.print(`Added ${name}. Its locator is at /${slug}.`);
};

export const changeBrand: Command<{ brand: string; slug: string; name: string }> = async ({ db }, args, terminal) => {
  const { id } = await getBrand(db, args.brand);
  const { slug, name } = await inTransaction(db, (tx) => renameBrand(tx, id, args.slug, args.name));
  terminal.print(`The brand is now ${name}, with its locator at /${slug}.`);
};
