import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../platform/package-files.ts';
import { addLead } from '../../testing/leads.ts';
import { remark, report, storeLists } from '../../testing/store-lists.ts';
import { addStores } from '../../testing/stores.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import { saveRelation } from '../partners/write-partners.ts';

const newList = storeLists();

describe('importing again', () => {
  const file = (phone, lat = 52.5) => `id,name,phone,email,lat,lng\n1,A,${phone},a@example.com,${lat},13.4`;

  it("keeps a dealer's edit and a dragged pin while their cells stay the same", async () => {
    const list = await newList();
    await list.import(file('030 23125001'));
    await list.edit(0, { email: 'own@example.com', lat: 52.51 });
    expect(await list.import(file('030 23125001'))).toEqual(report({ unchanged: 1 }));
    expect(await list.import(file('030 23125002'))).toEqual(report({ updated: 1 }));
    expect(await list.stores()).toMatchObject([
      { lat: 52.51, card: { phone: '030 23125002', email: 'own@example.com' } },
    ]);
  });

  it('warns when a changed cell replaces an edit', async () => {
    const list = await newList();
    await list.import(file('030 23125001'));
    await list.edit(0, { phone: '030 23125009', lat: 52.51 });
    expect(await list.import(file('030 23125002', 52.6))).toEqual(
      report({ updated: 1, warnings: [remark(2, '52.51, 13.4'), remark(2, 'Phone.*030 23125009')] }),
    );
    expect(await list.stores()).toMatchObject([{ lat: 52.6, phone: '030 23125002' }]);
  });

  it('clears a value for an emptied cell, but not for an absent column, a bad cell or a new empty column', async () => {
    const list = await newList();
    await list.import(file('030 23125001'));
    await list.edit(0, { description: 'Our own words', visible: false });
    await list.import('id,phone,description,visible\n1,12,,', { country: undefined });
    expect(await list.stores()).toMatchObject([
      { phone: '030 23125001', email: 'a@example.com', description: 'Our own words', visible: false },
    ]);
    await list.import(file(''));
    expect(await list.stores()).toMatchObject([{ phone: null }]);
  });

  it('knows an ID in another case or without its zeros', async () => {
    const list = await newList();
    await list.import('id,name,city\n00123,A,Bonn\nab1,B,Bonn');
    expect(await list.import('id,name,city\n123,A,Bonn\nAB1,B,Bonn')).toEqual(
      report({ unchanged: 2, warnings: [remark(2, 'leading zeros')] }),
    );
  });
});

describe('rows without an ID', () => {
  it('are two stores if only their coordinates differ, in any order', async () => {
    const list = await newList();
    const rows = ['Chain,,52.5,13.4', 'Chain,,52.6,13.4', 'Chain,Berlin,52.45,13.4', 'Chain,Berlin,52.55,13.4'];
    expect(await list.import(['name,city,lat,lng', ...rows, rows[0]])).toEqual(
      report({ created: 4, rejected: [remark(6, 'Rows 2 and 6')] }),
    );
    expect(await list.import(['name,city,lat,lng', ...rows.toReversed()])).toEqual(report({ unchanged: 4 }));
    expect(await list.import('name,city,lat,lng\nChain,,52.5001,13.4\nChain,Berlin,52.51,13.3')).toEqual(
      report({ updated: 1, created: 1 }),
    );
  });

  it('find their store after it was renamed by its dealer, or got a better pin or street', async () => {
    const list = await newList();
    await list.import(
      'name,street,city,lat,lng\nA,Weg 1,Berlin,52.5,13.4\nB,Weg 2,Berlin,52.6,13.4\nC,Wg 3,Berlin,52.4,13.4',
    );
    await list.edit(0, { name: 'A & Sons' });
    expect(
      await list.import(
        'name,street,city,lat,lng\nA,Weg 1,Berlin,52.5,13.4\nB,Weg 2,Berlin,52.55,13.3\nC,Weg 3,Berlin,52.4,13.4',
      ),
    ).toEqual(report({ unchanged: 1, updated: 2 }));
  });

  it('can gain IDs later, and lose the column again', async () => {
    const list = await newList();
    await list.import('name,city\nA,Bonn');
    expect(await list.import('id,name,city\n7,A,Bonn\n8,A,Bonn')).toEqual(report({ updated: 1, created: 1 }));
    expect(await list.import('name,city\nA,Bonn')).toEqual(report({ unchanged: 1 }));
    expect((await list.stores()).map(({ erpNumber }) => erpNumber)).toEqual(['7', '8']);
  });
});

describe('partners', () => {
  const file = (...rows) => ['id,name,partner,tier,city', ...rows.map((row) => `${row},Bonn`)];
  const partners = async (list) =>
    (await list.stores()).map(({ partnerName, facets }) => `${partnerName} ${facets.tier}`);

  it('are shared by the rows that name them, with one tier', async () => {
    const list = await newList();
    const { warnings } = await list.import(file('1,A,Group,', '2,B,GROUP,Gold', '3,C,Group,Silver', '4,D,,Silver'));
    expect(warnings).toEqual([remark(4, 'Tier differs from row 3')]);
    expect(await partners(list)).toEqual([...Array(3).fill('Group RCSP_GOLD'), 'D RCSP_SILVER']);

    expect(await list.import(file('2,B,Group,Bronze', '4,E,,'))).toEqual(report({ updated: 2 }));
    expect(await partners(list)).toEqual([...Array(3).fill('Group RCSP_BRONZE'), 'E null']);
  });

  it('gain and lose stores from week to week', async () => {
    const list = await newList();
    await list.import(file('1,A,Group,Gold', '2,B,Group,Gold', '3,C,,'));
    const next = file('1,A,Group,Gold', '2,B,,Gold', '3,C,Group,', '4,D,Group,');
    expect(await list.import(next)).toEqual(report({ unchanged: 1, updated: 2, created: 1 }));
    expect(await partners(list)).toEqual(['Group RCSP_GOLD', 'B RCSP_GOLD', 'Group RCSP_GOLD', 'Group RCSP_GOLD']);
    expect(new Set((await list.stores()).map(({ partnerId }) => partnerId)).size).toBe(2);
    expect(await list.import(next)).toEqual(report({ unchanged: 4 }));
  });

  it('learn of the leads that come with a store', async () => {
    const list = await newList();
    await list.import(file('1,A,,', '2,B,,'));
    const ids = [];
    for (const store of await list.stores()) ids.push(await addLead(list, store.id));
    await list.import(file('1,A,Group,', '2,Renamed,,'));
    const leads = await list.db.selectFrom('leads').select('version').where('id', 'in', ids).orderBy('id').execute();
    expect(leads).toEqual([{ version: 2 }, { version: 1 }]);
  });

  it("keep a store that another brand has too, and it stays in that brand's locator", async () => {
    const [list, other] = [await newList(), await newList()];
    await list.import(file('1,A,,'));
    const [{ id, partnerId }] = await list.stores();
    await list.transaction((tx) => saveRelation(tx, partnerId, other.brand.id, {}));

    const next = 'id,partner,visible,phone\n1,Group,no,030 23125001';
    const warnings = [remark(2, 'Partner.*another brand'), remark(2, 'Visible.*another brand')];
    expect(await list.import(next)).toEqual(report({ updated: 1, warnings }));
    expect(await list.import(next)).toEqual(report({ unchanged: 1, warnings }));
    const { body } = await list.get(`/v1/consumer/trader/${id}`, { brand: other.brand.slug });
    expect(body.phone).toBe('030 23125001');
  });
});

describe.each(['csv', 'xlsx'])('an export as %s', (format) => {
  const example = readFileSync(packagePath('examples/stores.csv'));

  it('imports back unchanged, with edits and with stores that no list brought', async () => {
    const list = await newList();
    await list.import(example);
    const unusual = { name: 'Two  spaces', lat: 52.123456789012, hours: { ...NO_HOURS, note: 'Mo 10-12' } };
    await addStores(list, [unusual, { name: 'Waiting', approval: 'PENDING' }], list.brand.id);
    await list.edit(0, { name: '=SUM(A1)', lat: 52.54 });
    const before = await list.stores();
    expect(await list.import(await list.export(format), { sync: true })).toEqual(report({ unchanged: 5 }));
    expect(await list.stores()).toEqual(before);
  });

  it('makes the same stores elsewhere, with the zeros of their postcodes', async () => {
    const [list, other] = [await newList(), await newList()];
    await list.import(example);
    expect(await other.import(await list.export(format))).toEqual(report({ created: 4 }));
    expect((await other.stores()).map(({ zipcode }) => zipcode)).toEqual(['10115', '01067', '80331', '02134']);
    expect(await other.export('csv')).toEqual(await list.export('csv'));
  });
});

it('exports a name that starts with = as text', async () => {
  const list = await newList();
  await list.import('name,zip,city\n=1+1,01067,Dresden');
  expect(`${await list.export('csv')}`).toContain("\r\n,'=1+1,,,,,01067,Dresden");
  const xml = Buffer.concat(Object.values(unzipSync(await list.export('xlsx')))).toString();
  expect(xml).toMatch(/<t[^>]*>=1\+1<\/t>/);
  expect(xml).not.toContain('<f>');
});
