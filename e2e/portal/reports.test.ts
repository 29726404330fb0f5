import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { apiAs, SERVER } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloadBy,
  expectAccessible,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
} from './support/portal.ts';

test('staff narrow unmet demand to a country, chart it by region and export it', async () => {
  const page = await openPortal('SOLARMANUFCT', '/reports');
  await link(page, /REC Select APAC/).waitFor();
  await link(page, /Unmet demand/).click();
  await choose(page, 'Country', 'France');
  await choose(page, 'Period', 'Last 3 months');
  await choose(page, 'Group by', 'By region');

  const query = 'groupBy=REGION&country=FR&period=LAST_3_MONTHS';
  const [top] = (await apiAs('SOLARMANUFCT').get(`/v1/reports/unmet-demand?${query}`)).list;
  await textOf(rows(page).first()).toContain(`${top.name} France ${top.unmetSearches.toLocaleString('en')}`);
  await page
    .getByRole('img', { name: /Bar chart/ })
    .locator('.recharts-bar-rectangle')
    .first()
    .waitFor();
  await expectAccessible(page, 'report with a chart');

  await button(page, 'Export').click();
  const download = await downloadBy(page.getByRole('menuitem', { name: 'CSV' }));
  expect(await text(await download.createReadStream())).toContain(`${top.name},FR,${top.unmetSearches},`);
});

test("a visitor writes to an installer from its ProPage, and the installer's reports count it", async () => {
  const installer = apiAs('SOLARADMIN');
  const [store] = (await installer.get('/v1/stores')).list;
  async function figures() {
    const [{ views, leads }] = (await installer.get('/v1/reports/dealer-pages?groupBy=TOTAL')).list;
    return { views, leads };
  }
  const before = await figures();

  const portal = await openPortal('SOLARADMIN', `/store/${store.id}`);
  const page = await openPortal(null, SERVER + (await link(portal, 'Open the ProPage').getAttribute('href')), PHONE);
  await heading(page, store.displayname).waitFor();
  await expectAccessible(page, 'ProPage');
  await link(page, 'Send a message').click();
  const entries = {
    'First name': 'Robin',
    'Last name': 'Reader',
    'E-mail': 'robin@test.example',
    Message: 'A quote, please.',
  };
  for (const [name, value] of Object.entries(entries)) await dialog(page).getByRole('textbox', { name }).fill(value);
  await dialog(page).getByRole('checkbox').check();
  await button(page, 'Send message').click();
  await textOf(dialog(page)).toContain('Thank you');
  await page.keyboard.press('Escape');
  await page.locator('dealer-locator').waitFor({ state: 'detached' });
  await expect
    .poll(figures, { timeout: 15_000, interval: 500 })
    .toEqual({ views: before.views + 1, leads: before.leads + 1 });

  await link(portal, 'Reports').click();
  await link(portal, /From search to roof/).waitFor();
  expect(await link(portal, /Unmet demand/).count()).toBe(0);
  await link(portal, /From search to roof/).click();
  await textOf(portal.locator('.report-funnel')).toMatch(/Searches.*Store views.*Leads.*Answered.*Projects from leads/);
  await expectAccessible(portal, 'funnel');
});
