import { expect, test } from 'vitest';
import { button, card, details, field, fillContactForm, hasFocus, textOf } from './support/locator.ts';
import { embed, HUB, OUTSIDE, thirdParties } from './support/visit.ts';

const mailWith = (words: string) => async () =>
  (await (await fetch(`${OUTSIDE}/mails`)).json()).find(({ text }) => text.includes(words));

async function openContactForm() {
  const page = await embed('country="DE" city="Dresden"');
  await card(page, 'Elbe Elektro').click();
  await button(page, 'Contact').click();
  return page;
}

test("a contact request reaches the dealer's inbox, with the visitor to reply to", async () => {
  const page = await openContactForm();
  await page.evaluate(() =>
    document.addEventListener('dealer-locator:contact', ({ detail }) => Object.assign(window, { detail })),
  );
  await field(page, 'Salutation').selectOption('MS');
  await fillContactForm(page, 'Is the blue one in stock?');
  await button(page, 'Send message').click();
  await page.getByText('Your message is on its way to Elbe Elektro').waitFor();

  await expect
    .poll(mailWith('Is the blue one in stock?'))
    .toMatchObject({ to: ['shop@elbe.example'], replyTo: 'zoe@visitor.example' });
  expect(await page.evaluate(() => window.detail)).toEqual({
    store: expect.objectContaining({ displayname: 'Elbe Elektro' }),
  });
  expect(thirdParties(page, HUB)).toEqual([]);
  await button(page, 'Done').click();
  await expect.poll(() => hasFocus(button(page, 'Contact'))).toBe(true);
});

test('faults show at their fields, and neither they nor an outage lose the input', async () => {
  const page = await openContactForm();
  await page.getByLabel('E-mail').fill('zoe');
  await button(page, 'Send message').click();
  await textOf(page.locator('form .fault')).toMatch(/required.*required.*valid e-mail.*required.*agreement/);
  expect(await hasFocus(page.getByLabel('First name'))).toBe(true);

  await fillContactForm(page, 'Second try');
  await page.getByLabel('Last name').fill('Examp1e');
  await button(page, 'Send message').click();
  await textOf(page.locator('form .fault')).toBe('A name has no digits.');

  await page.getByLabel('Last name').fill('Example');
  await page.route(/store-locator\/contact/, (route) => route.abort(), { times: 1 });
  await button(page, 'Send message').click();
  await page.getByText('Sending failed').waitFor();
  await button(page, 'Send message').click();
  await expect.poll(mailWith('Second try')).toBeDefined();
});

test('leaving a form with input asks first', async () => {
  const page = await openContactForm();
  await page.getByLabel('Message').fill('Half a thought');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  expect(await page.getByLabel('Message').inputValue()).toBe('Half a thought');

  await button(page, 'Close').click();
  await button(page, 'Discard').click();
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
});

test('a store that no mail can reach has no contact form', async () => {
  const page = await embed('country="DE" city="Hamburg"');
  await card(page, 'Alster Audio').click();
  await details(page).waitFor();
  expect(await button(page, 'Contact').count()).toBe(0);
});

test('a store registers with its hours, and waits for approval', async () => {
  const page = await embed('country="DE"');
  await button(page, 'Register your store').click();
  const dialog = page.getByRole('dialog');
  const entries = {
    'Store name': 'Neustadt Licht',
    Street: 'Alaunstraße',
    City: 'Dresden',
    Postcode: '123',
    'First name': 'Kim',
    'Last name': 'Example',
    'E-mail': 'kim@licht.example',
  };
  for (const [name, value] of Object.entries(entries)) await dialog.getByRole('textbox', { name }).fill(value);
  await button(dialog, 'Pharmacy').click();
  await button(dialog, 'Add hours').click();
  await button(dialog, 'Wed').click();
  await dialog.getByLabel('To', { exact: true }).fill('17:30');
  await dialog.getByLabel('I agree').check();
  await button(dialog, 'Send registration').click();
  await textOf(dialog.locator('form .fault')).toBe('Not a postcode of this country.');

  await dialog.getByLabel('Postcode').fill('01067');
  const [response] = await Promise.all([
    page.waitForResponse((response) => response.status() === 201),
    button(dialog, 'Send registration').click(),
  ]);
  await dialog.getByText('once').waitFor();
  expect(response.request().postDataJSON()).toMatchObject({
    categories: ['PHARMACY'],
    openingtimes: [1, 2, 4, 5].map((dayOfWeek) => ({ dayOfWeek, openingHour: 9, closingHour: 17, closingMinutes: 30 })),
  });
  expect(await response.json()).toMatchObject({ approval: 'PENDING' });
});
