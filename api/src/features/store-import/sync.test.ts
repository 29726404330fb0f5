import { describe, expect, it } from 'vitest';
import { remark, report, storeLists } from '../../testing/store-lists.ts';
import { addStores } from '../../testing/stores.ts';
import { importByCommand } from '../import-runs/import-by-command.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { readStoreFile } from './read-store-file.ts';

const newList = storeLists();

const HEADER = 'id,name,street,city,country';
const rows = (length) => Array.from({ length }, (_, n) => `${n},Store ${n},Weg ${n},Berlin,DE`);
const TEN = rows(10);

describe('--sync', () => {
  it('hides just the missing store, which shows again when it returns', async () => {
    const list = await newList();
    await list.import([HEADER, ...TEN]);
    expect(await list.import([HEADER, ...TEN.slice(1)])).toEqual(report({ unchanged: 9 }));
    expect(await list.import([HEADER, ...TEN.slice(1)], { sync: true })).toEqual(report({ unchanged: 9, removed: 1 }));
    expect(await list.listedNames()).not.toContain('Store 0');
    expect(await list.import(await list.export('csv'), { sync: true })).toEqual(report({ unchanged: 9 }));

    expect(await list.import([HEADER, ...TEN])).toEqual(report({ unchanged: 9, updated: 1 }));
    expect(await list.listedNames()).toHaveLength(10);
  });

  it('leaves other countries, other brands and stores that no list brought', async () => {
    const [list, other] = [await newList(), await newList()];
    await other.import([HEADER, ...TEN]);
    await list.import([HEADER, TEN[0], 'w,Vienna,,Wien,AT']);
    await addStores(list, [{ source: 'SELF_REGISTRATION' }], list.brand.id);
    await list.import(await list.export('csv'));
    expect(await list.import([HEADER, TEN[0]], { sync: true, force: true })).toEqual(report({ unchanged: 1 }));
    expect(await list.import([HEADER], { sync: true, force: true })).toEqual(report({}));
    expect(await other.listedNames()).toHaveLength(10);
  });

  it.each([
    ['no name', '0,,Weg 0,Berlin,DE'],
    ['an unknown town', '0,Store 0,Weg 0,Xqzzy,DE'],
    ['an unknown country', ',Renamed,Weg 0,Berlin,Germ'],
    ['a shortened ID', '6.9E+12,Renamed,Weg 0,Berlin,DE'],
    ['neither ID nor name', ',,Weg 0,Berlin,DE'],
    ['neither ID nor address', ',Store 0,,,DE'],
  ])('does not hide the store of a row with %s', async (_, row) => {
    const list = await newList();
    await list.import([HEADER, ...TEN]);
    expect(await list.import([HEADER, row, ...TEN.slice(2)], { sync: true })).toEqual(
      report({ unchanged: 8, removed: 1, rejected: [remark(2, '')] }),
    );
    expect(await list.listedNames()).toContain('Store 0');
  });

  it('refuses to hide more than 10% without --force, before it changes anything', async () => {
    const list = await newList();
    await list.import([HEADER, ...TEN]);
    const before = await list.stores();
    const file = [HEADER, ...TEN.slice(2), 'new,New,,Bonn,DE'];
    await expect(list.import(file, { sync: true })).rejects.toThrow(/2 of 10.*--force/);
    expect(await list.stores()).toEqual(before);
    expect(await list.import(file, { sync: true, force: true })).toEqual(
      report({ created: 1, unchanged: 8, removed: 2 }),
    );
  });
});

it('--dry-run reports what a real run does, and stores nothing', async () => {
  const list = await newList();
  await list.import([HEADER, ...TEN]);
  const file = [
    `${HEADER},categories,products,phone`,
    ...TEN.slice(2),
    '1,Renamed,Weg 1,Berlin,DE,Dry goods',
    'new,New,,Bonn,DE,Dry goods,Dryer,12',
    'bad,,,,',
  ];
  const stored = () =>
    Promise.all([list.stores(), loadVocabulary(list.db), list.db.selectFrom('products').selectAll().execute()]);
  const before = await stored();
  const preview = await list.import(file, { sync: true, dryRun: true });
  expect(preview).toMatchObject({ created: 1, updated: 1, unchanged: 8, removed: 1, rejected: [{}], warnings: [{}] });
  expect(await stored()).toEqual(before);
  expect(await list.import(file, { sync: true })).toEqual(preview);
});

it('two imports at once do not double stores', async () => {
  const list = await newList();
  const file = ['name,city', ...Array.from({ length: 300 }, (_, n) => `Store ${n},Berlin`)];
  const reports = await Promise.all([list.import(file), list.import(file)]);
  expect(reports.map(({ created }) => created).sort()).toEqual([0, 300]);
  expect(await list.stores()).toHaveLength(300);
});

it('an interrupted import can be run again', async () => {
  const list = await newList();
  const file = [`${HEADER},partner,tier,products`, ...rows(400).map((row) => `${row},Group,Gold,Kettle`)].join('\n');
  const onProgress = ({ step }) => {
    if (step === 'Saving') throw new Error('Interrupted');
  };
  const interrupted = importByCommand(
    list.platform,
    await readStoreFile(Buffer.from(file)),
    { brandId: list.brand.id, onProgress },
    { name: 'stores.csv', mapping: {} },
  );
  await expect(interrupted).rejects.toThrow('Interrupted');

  expect(await list.import(file)).toEqual(report({ unchanged: 250, created: 150 }));
  const kinds = (await list.stores()).map(
    ({ partnerId, facets }) => `${partnerId} ${facets.tier} ${facets.productIds}`,
  );
  expect(new Set(kinds).size).toBe(1);
});
