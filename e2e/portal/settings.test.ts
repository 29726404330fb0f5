import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  openPortal,
  PHONE,
  rowAction,
  textOf,
  toast,
} from './support/portal.ts';

const unique = () => randomUUID().slice(0, 8);
const row = (page, text) => page.locator('.settings-rows > li', { hasText: text });

async function openTab(page, name) {
  await page.getByRole('tab', { name }).click();
  await page.getByRole('tab', { name, selected: true }).waitFor();
}

/** An administrator of a brand that no other test uses. */
async function ofNewBrand() {
  const { slug } = await apiAs('SYSADMIN').post('/v1/brands', { name: 'Testbrand', slug: `brand-${unique()}` });
  return { slug, admin: await newUser('SYSADMIN', { roles: ['RMANUFCT'], brands: [slug] }, { acceptTerms: false }) };
}

test('a brand is renamed and set up, and its locator follows', async () => {
  const { slug, admin } = await ofNewBrand();
  const locator = () => apiAs().get(`/v1/consumer/locator?brand=${slug}`);
  const page = await openPortal(admin, '/settings?tab=brand');
  await button(page, 'Rename').click();
  await field(page, 'Name').fill('Renamed');
  await field(page, 'Address').fill('kelmora');
  await button(dialog(page), 'Save').click();
  await textOf(dialog(page)).toContain('is or was in use');
  await expectAccessible(page, 'renaming a brand');
  await field(page, 'Address').fill(`${slug}-new`);
  await button(dialog(page), 'Save').click();
  await page.getByRole('link', { name: `${slug}-new` }).waitFor();

  await field(page, 'Main colour').fill('0a5fc2');
  await button(page, 'Save').click();
  await expect.poll(locator).toMatchObject({ brand: { name: 'Renamed', primaryColor: '#0a5fc2' } });
  await button(page, 'Reset to default').click();
  await button(page, 'Save').click();
  await expect.poll(locator).toMatchObject({ brand: { primaryColor: '#F3B229' } });

  await openTab(page, 'Locator');
  await field(page, 'First radius').fill('900');
  await field(page, 'Radii to choose from').fill('10; far');
  await choose(page, 'Countries on offer', 'Austria');
  await field(page, 'Savings calculator').fill('example.com/save');
  await button(page, 'Save').click();
  await textOf(page.locator('.mantine-InputWrapper-error')).toMatch(/a number from 1 to 600.*separated by commas/);
  await expectAccessible(page, 'faulty settings');
  await field(page, 'First radius').fill('15');
  await field(page, 'Radii to choose from').fill('10; 40');
  await button(page, 'Save').click();
  await expect.poll(locator).toMatchObject({
    radiusOptions: [10, 15, 40],
    countries: [{ id: 'AT' }],
    savingsCalculatorUrl: 'https://example.com/save',
  });
  const tabs = await page.getByRole('tab').allInnerTexts();
  expect(tabs).toEqual(expect.arrayContaining(['Brand', 'Locator', 'Partners', 'Mail', 'Legal']));
  expect(tabs.join()).not.toMatch(/Installation|Tiers/);
});

test('a test mail comes from the saved sender', async () => {
  const [sender, recipient] = [uniqueEmail(), uniqueEmail()];
  const page = await openPortal((await ofNewBrand()).admin, '/settings?tab=mail', PHONE);
  await field(page, 'Sender’s address').fill(sender);
  await button(page, 'Save').click();
  await toast(page, 'Saved').waitFor();
  await field(page, 'Send to').fill(recipient);
  await button(page, 'Send test mail').click();
  await page.getByText(`From ${sender} to ${recipient}`).waitFor();
  expect((await mailTo(recipient)).subject).toBe('Test mail from Testbrand');
  await expectAccessible(page, 'test mail');
  for (const tab of ['Partners', 'Legal']) {
    await openTab(page, tab);
    await expectAccessible(page, tab);
  }
});

test('a setting that the portal has never heard of gets an input from its schema', async () => {
  const setting = { scope: 'BRAND', isDefault: true, description: 'From the API' };
  const list = [
    { ...setting, key: 'coins.rate', value: 2, default: 2, schema: { type: 'integer' } },
    { ...setting, key: 'coins.levels', value: { gold: 3 }, default: { gold: 3 }, schema: { type: 'object' } },
  ];
  const page = await openPortal('RMANUFCT', '/settings?tab=more', {
    prepare: (own) => own.route('**/v1/settings?*', (route) => route.fulfill({ json: { list, total: 2 } })),
  });
  await field(page, 'coins.rate').fill('4');
  await field(page, 'coins.levels').fill('{ "gold": 5 }');
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await button(page, 'Save').click();
  expect((await sent).postDataJSON()).toEqual({ 'coins.rate': 4, 'coins.levels': { gold: 5 } });
});

test('a system administrator adds a brand, and adds, moves and deletes a category', async () => {
  const name = `Vélos ${unique()}`;
  const code = `VELOS_${name.slice(6).toUpperCase()}`;
  const page = await openPortal('SYSADMIN', '/settings?tab=installation');
  await button(page, 'Add brand').click();
  await field(page, 'Name').fill(name);
  await button(dialog(page), 'Save').click();
  await textOf(row(page, name)).toContain(`/velos-${name.slice(6)}`);
  await expectAccessible(page, 'brands');

  await openTab(page, 'Tiers and categories');
  await page.getByText('Categories', { exact: true }).click();
  await button(page, 'Add category').click();
  await field(page, 'Français').fill(name);
  await choose(dialog(page), 'Belongs to', 'Retail');
  await expectAccessible(page, 'adding a category');
  await button(dialog(page), 'Save').click();
  await dialog(page).waitFor({ state: 'detached' });
  await button(page, `Move ${name} up`).click();
  const codes = async () => (await apiAs().get('/v1/utils/categories')).list.map((term) => term.code).join(' ');
  await expect.poll(codes).toContain(`FOOD ${code} SHOES`);
  await expectAccessible(page, 'categories');

  await rowAction(row(page, 'ELECTRO ·'), 'Delete');
  await toast(page, /still in use.*Stores: \d/).waitFor();
  await rowAction(row(page, name), 'Delete');
  await button(dialog(page), 'Delete').click();
  await expect.poll(codes).not.toContain(code);
});
