import { expect, test } from 'vitest';
import { apiAs, mailTo, uniqueEmail } from './support/demo.ts';
import {
  button,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const PASSWORD = 'Four-classes-8';

const nameOfDownload = async (trigger) => (await downloadBy(trigger)).suggestedFilename();

/** Returns the customer's record. */
const addCustomer = (lastname, email) =>
  apiAs('SOLARADMIN').post('/v1/consumers', { person: { firstname: 'Robin', lastname, email } });

async function addRoof({ consumerID }) {
  const installer = apiAs('SOLARADMIN');
  const [{ id: distributorID }] = (await installer.get('/v1/solar/distributors?country=DE')).list;
  const { list: products } = await installer.get('/v1/products?q=Alpha');
  await installer.post('/v1/solar/projects/create-and-register', {
    ...{ name: 'Garden house', systemSize: 0.8, installationDate: '2024-05-04', distributorID },
    consumer: { consumerID },
    installationSite: { address: { street: `Lane ${consumerID}`, zipcode: '10115', city: 'Berlin', country: 'DE' } },
    panels: [{ productID: products[0].id, quantity: 2 }],
  });
}

test('a consumer signs up, gets their certificate, rates, subscribes, exports and leaves', async () => {
  const email = uniqueEmail();
  await addRoof(await addCustomer('Tester', email));
  const page = await openPortal(null, '/login', PHONE);
  await link(page, 'Open an account').click();
  await heading(page, 'Open your account').waitFor();
  await field(page, 'E-mail').fill(email);
  await button(page, 'Send me a link').click();

  await page.goto((await mailTo(email, /Finish opening/)).link);
  await field(page, 'First name').fill('Robin');
  await field(page, 'Last name').fill('Tester');
  await field(page, 'New password').fill(PASSWORD);
  await field(page, 'Repeat the password').fill(PASSWORD);
  await page.getByLabel('I accept the terms').check();
  await page.getByLabel('I would like the').check();
  await expectAccessible(page, 'new account');
  await button(page, 'Open the account').click();

  expect(await nameOfDownload(button(page, /^Certificate /))).toMatch(/\.pdf$/);
  await page.getByRole('group', { name: /Alpha/ }).locator('label').nth(4).tap();
  await toast(page, 'Thank you for your rating').waitFor();
  const consumer = apiAs({ username: email, password: PASSWORD });
  expect((await consumer.get('/v1/consumer/registered-products')).list).toMatchObject([{ stars: 4 }]);

  await page.goto((await mailTo(email, /newsletter/)).link);
  await button(page, 'Confirm the subscription').click();
  await page.getByText('You are subscribed').waitFor();

  await page.goto(new URL('/portal/my-data?tab=privacy', page.url()).href);
  expect(await nameOfDownload(button(page, 'Download the data'))).toBe('personal-data.zip');
  await button(page, 'Erase my data').click();
  await field(dialog(page), 'Your password').fill(PASSWORD);
  await expectAccessible(page, 'erasing oneself');
  await button(dialog(page), 'Erase for good').click();
  await heading(page, 'Your data is erased').waitFor();
  expect((await apiAs('SYSADMIN').get(`/v1/privacy/records?q=${email}`)).total).toBe(0);
});

test('staff find, export and erase a customer', async () => {
  const email = uniqueEmail();
  await addCustomer('Forgettable', email);
  const page = await openPortal('SYSADMIN', `/privacy?q=${email}`);
  await button(rows(page), 'Robin Forgettable').click();
  await textOf(dialog(page)).toContain('customer records 1');
  expect(await nameOfDownload(button(dialog(page), 'Download the data'))).toBe('personal-data.zip');
  await expectAccessible(page, 'a person');
  await button(dialog(page), 'Erase…').click();
  await button(dialog(page), 'Erase for good').click();
  await page.getByText('Nothing matches').waitFor();
});
