import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { apiAs } from './support/demo.ts';
import { button, choose, expectAccessible, field, heading, openPortal, PHONE, textOf } from './support/portal.ts';

test('marketing sets up a cashback campaign, which a seller then sees', async () => {
  const name = `Kettle days ${randomUUID().slice(0, 8)}`;
  const page = await openPortal('COMGROUP', '/campaign');
  await field(page, 'Name').fill(name);
  await field(page, 'First day').fill('2020-01-01');
  await choose(page, 'Reward', 'Cashback');
  await field(page, 'Products').fill('Ember');
  await page.getByRole('option', { name: 'Ember Kettle' }).click();
  await field(page, 'Products').blur();
  await field(page, 'Cashback per piece').fill('12.5');
  await field(page, 'Budget').fill('1000');
  await button(page, 'Create campaign').click();
  await heading(page, name).waitFor();
  await textOf(page.getByRole('main')).toMatch(/1,000\.00\s*Budget left/);
  await expectAccessible(page, 'campaign editor', 'main');

  const { list } = await apiAs('RETAIL_SALE').get('/v1/campaigns/open');
  const offer = list.find((campaign) => campaign.name === name);
  expect(offer).toMatchObject({ products: [{ amountMinor: 1250 }], requiredDocuments: ['INVOICE'] });
  const phone = await openPortal('RETAIL_SALE', `/campaign/${offer.id}`, PHONE);
  await textOf(phone.getByRole('main')).toContain('12.50');
  expect(await phone.getByRole('main').innerText()).not.toContain('Budget');
});
