import { expect, onTestFinished, test } from 'vitest';
import { apiAs, SERVER } from './support/demo.ts';
import { button, dialog, expectAccessible, field, heading, link, openPortal, rows, textOf } from './support/portal.ts';

const LOCATOR = `${SERVER}/kelmora`;

/** Other tests share the demo, so these edit languages that no other reads. */
function removeAfterwards(language, bundleName, resourcekey) {
  const query = new URLSearchParams({ brand: 'kelmora', language, bundleName, resourcekey });
  onTestFinished(() => apiAs('COMGROUP').delete(`/v1/admin/properties?${query}`));
}

test('a text that is edited in the hosted locator shows there at once, and then to visitors', async () => {
  removeAfterwards('sv', 'widget', 'title.dealers');
  const page = await openPortal('COMGROUP', `${LOCATOR}?adminMode=true`);
  await page.getByLabel('Language to edit').selectOption('Svenska');
  await page.locator('.locator[lang=sv]').waitFor();
  await heading(page, 'Find a dealer').click();
  await field(dialog(page), 'Text').fill('Hitta {butik}');
  await button(dialog(page), 'Save').click();
  await textOf(dialog(page)).toContain('no such placeholder');
  await field(dialog(page), 'Text').fill('Hitta en butik');
  await button(dialog(page), 'Save').click();
  await heading(page, 'Hitta en butik').waitFor();

  const scripts = [];
  const prepare = async (own) => own.on('request', (request) => scripts.push(request.url()));
  const visitor = await openPortal(null, LOCATOR, { locale: 'sv-SE', prepare });
  await heading(visitor, 'Hitta en butik').waitFor();
  await field(visitor, 'Language').waitFor();
  expect(scripts.join()).toContain('HostedPage');
  expect(scripts.join()).not.toContain('TranslationMode');

  await visitor.goto(`${LOCATOR}?adminMode=true`);
  await link(visitor, /sign in to the portal/).waitFor();
  expect(await visitor.getByLabel('Language to edit').count()).toBe(0);
});

test('a menu label is edited in the portal, in a further language that runs from right to left', async () => {
  removeAfterwards('ar', 'portal-translations', 'nav.translations');
  const page = await openPortal(
    'COMGROUP',
    '/translations?brand=kelmora&language=ar&q=nav.translations&adminMode=true',
  );
  await textOf(rows(page)).toContain('Missing');
  await page.getByLabel('Language to edit').selectOption('ar');
  await page.locator('html[dir=rtl]').waitFor();
  await link(page, 'Translations').click();
  await field(dialog(page), 'Text').fill('الترجمات');
  await expectAccessible(page, 'text editor', '[role=dialog]');
  await button(dialog(page), 'Save').click();
  await link(page, 'الترجمات').waitFor();
  await textOf(rows(page)).toContain('Edited');

  const stranger = await openPortal(null, '/login?brand=kelmora');
  await field(stranger, 'Language').selectOption('العربية');
  await stranger.locator('html[lang=ar][dir=rtl]').waitFor();

  await page.keyboard.press('F2');
  await rows(page).click();
  await button(dialog(page), 'Remove the edit').click();
  await link(page, 'Translations').waitFor();
});
