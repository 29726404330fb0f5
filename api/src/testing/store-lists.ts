import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from 'vitest';
import { createBrand } from '../core/brands.ts';
import { exportStoresCommand } from '../features/store-import/commands.ts';
import { updateStore } from '../features/stores/write-stores.ts';
import { openInstallation } from './installation.ts';

let serial = 0;

/** A new brand of the installation, with ways to import, export and look at its stores. */
export async function storeListOf(installation) {
  const { db, platform } = installation;
  const brand = await installation.transaction((tx) => createBrand(tx, `brand-${++serial}`, 'Test brand'));

  async function withFile(name, use) {
    const folder = await mkdtemp(join(tmpdir(), 'dealerhub-list-'));
    return use(join(folder, name)).finally(() => rm(folder, { recursive: true }));
  }
  const run = (content, args = {}) =>
    withFile('stores', async (file) => {
      await writeFile(file, Array.isArray(content) ? content.join('\n') : content);
      return installation.run('import stores', { file, brand: brand.slug, country: 'DE', ...args });
    });
  const stores = () =>
    db
      .selectFrom('stores')
      .innerJoin('storeBrands', 'storeBrands.storeId', 'stores.id')
      .innerJoin('partners', 'partners.id', 'stores.partnerId')
      .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
      .leftJoin('listings', 'listings.storeId', 'stores.id')
      .where('storeBrands.brandId', '=', brand.id)
      .selectAll('stores')
      .select(['erpNumber', 'partners.name as partnerName', 'tier', 'contractEnd', 'facets', 'card'])
      .orderBy('stores.id')
      .execute();

  return {
    ...installation,
    brand,
    stores,
    /** Imports bytes, text or lines, and returns what a person is shown. */
    importForPerson: run,
    import: async (content, args = {}) => JSON.parse(await run(content, { ...args, json: true })),
    export: (format) =>
      withFile(`stores.${format}`, async (file) => {
        await exportStoresCommand(platform, { file, brand: brand.slug }, { print() {}, progress() {} });
        return readFile(file);
      }),
    listedNames: async () => (await stores()).flatMap(({ facets }) => facets?.name ?? []),
    /** Changes a store as its dealer would. */
    edit: async (index, changes) => {
      const { id } = (await stores())[index];
      await installation.transaction((tx) => updateStore(tx, id, changes, platform.clock()));
    },
  };
}

/** Opens one installation for a test file, and gives each test a brand of its own in it. */
export function storeLists() {
  let installation: Awaited<ReturnType<typeof openInstallation>>;
  beforeAll(async () => {
    installation = await openInstallation();
  });
  afterAll(() => installation.close());
  return () => storeListOf(installation);
}

/** A whole report, from what is not zero or empty in it. */
export const report = (parts) => ({
  created: 0,
  updated: 0,
  unchanged: 0,
  removed: 0,
  rejected: [],
  warnings: [],
  ...parts,
});

export const remark = (row, reason) => ({ row, reason: expect.stringMatching(reason) });
