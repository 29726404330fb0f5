import { randomUUID } from 'node:crypto';
import { text as readText } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { plugInCamera, showToCamera } from './support/camera.ts';
import { accountOf, apiAs } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  heading,
  openPortal,
  PHONE,
  rows,
  textOf,
} from './support/portal.ts';

const unique = () => randomUUID().slice(0, 8);
const today = new Date().toISOString().slice(0, 10);
const status = (page) => textOf(page.locator('.page-header'));
const next = (page) => button(page, 'Next').click();
const download = async (page, name) => downloadBy(button(page, name));

async function invoicePdf(number) {
  const page = await openPortal(null, '/login');
  await page.setContent(`<h1>Invoice ${number}</h1><p>1 Ember Kettle</p>`);
  return { name: 'invoice.pdf', mimeType: 'application/pdf', buffer: await page.pdf() };
}

async function enterPurchase(page, invoiceNumber) {
  await field(page, 'Purchase date').fill(today);
  await field(page, 'Invoice number').fill(invoiceNumber);
  await page.getByRole('radio', { name: 'In a store' }).check();
}

test('a cashback goes from its campaign through review and payout to the consumer', async () => {
  const [name, invoiceNumber] = [`Kettle days ${unique()}`, `R-${unique()}`];
  const editor = await openPortal('COMGROUP', '/campaign');
  await field(editor, 'Name').fill(name);
  await field(editor, 'First day').fill('2020-01-01');
  await choose(editor, 'Reward', 'Cashback');
  await field(editor, 'Products').fill('Ember');
  await editor.getByRole('option', { name: 'Ember Kettle' }).click();
  await field(editor, 'Products').blur();
  await field(editor, 'Cashback per piece').fill('12.5');
  await field(editor, 'Budget').fill('1000');
  await button(editor, 'Create campaign').click();
  await heading(editor, name).waitFor();
  await textOf(editor.getByRole('main')).toMatch(/1,000\.00\s*Budget left/);
  await expectAccessible(editor, 'campaign editor', 'main');

  await plugInCamera();
  const page = await openPortal('RETAIL_SALE', '/', PHONE);
  await page.locator('section', { hasText: 'Campaigns open to you' }).getByRole('link', { name: 'Show all' }).click();
  await heading(page, 'New registration').waitFor();
  await button(page, `Register: ${name}`).click();
  await enterPurchase(page, invoiceNumber);
  await choose(page, 'Store', /Berlin/);
  await button(page, 'New salesperson').click();
  await field(page, 'First name').fill('Sam');
  await field(page, 'Last name').fill('Seller');
  await button(dialog(page), 'Save').click();
  await expect.poll(() => field(page, 'Salesperson').inputValue()).toBe('Sam Seller');
  await expectAccessible(page, 'purchase', 'main');
  await next(page);

  const serial = `KH${unique()}`.toUpperCase();
  await button(page, 'Scan a barcode').click();
  await showToCamera(serial);
  await page.getByText(`Scanned: ${serial}`).waitFor();
  await button(page, 'Add: Ember Kettle').click();
  expect(await field(page, 'Serial number').inputValue()).toBe(serial);
  await expectAccessible(page, 'products', 'main');
  await next(page);

  await button(page, 'New customer').waitFor();
  await page.goto(page.url().split('?')[0]);
  await next(page);
  await page.getByText('Choose or enter the customer.').waitFor();
  await button(page, 'New customer').click();
  await field(page, 'Last name').fill('Muster');
  await field(page, 'E-mail').fill(accountOf('CUSTOMER').username);
  await choose(page, 'Country', 'Germany');
  await field(page, 'Postcode').fill('80331');
  await field(page, 'City').fill('München');
  await button(dialog(page), 'Save').click();
  await button(page, 'Edit').waitFor();
  await next(page);

  await field(page, 'IBAN').fill('DE06999100000000004711');
  await page.getByText('Spreeufer Bank').waitFor();
  await next(page);
  await page.getByText('Still needed:').waitFor();
  await page
    .locator('[type=file]')
    .first()
    .setInputFiles(await invoicePdf(invoiceNumber));
  await page.getByText('All required documents are there.').waitFor();
  await next(page);
  await page.getByLabel('The customer was advised and bought in the store').check();
  await expectAccessible(page, 'summary', 'main');
  await button(page, 'Submit registration').click();
  await status(page).toContain('In review');
  expect((await download(page, 'Download confirmation')).suggestedFilename()).toMatch(/^registration-\d+\.pdf$/);

  const review = await openPortal('BACKOFFICEREV', `/sale-reviews?q=${invoiceNumber}`);
  await rows(review, name).getByRole('link').click();
  await review.getByRole('img', { name: 'invoice.pdf' }).waitFor();
  await expectAccessible(review, 'review', 'main');
  await button(review, 'Approve').click();
  await status(review).toContain('Ready to process');

  const desk = await openPortal('RMANUFCT', '/payouts');
  await rows(desk, name).getByRole('checkbox').check();
  await button(desk, 'Pay these').click();
  await button(dialog(desk), 'Create batch').click();
  const file = await readText(await (await download(desk, 'Download pain.001')).createReadStream());
  expect(file).toContain('<NbOfTxs>1</NbOfTxs>');
  expect(file).toContain('<CtrlSum>12.50</CtrlSum>');
  expect(file).toContain('DE06999100000000004711');
  await button(desk, 'Mark as paid').click();
  await button(dialog(desk), 'Mark as paid').click();
  await status(desk).toContain('Settled');

  const consumer = await openPortal('CUSTOMER', '/sales', PHONE);
  await textOf(rows(consumer, name)).toMatch(/Paid.*12\.50/);
});

test('a consumer claims a gift, mends what the reviewer asks for, and sees it shipped', async () => {
  const invoiceNumber = `R-${unique()}`;
  const page = await openPortal('CUSTOMER', '/sales/new');
  await button(page, 'Register: Tea time').click();
  await enterPurchase(page, invoiceNumber);
  await field(page, 'Store').fill('Corner shop');
  await next(page);
  await button(page, 'Add: Ember Kettle').click();
  await field(page, 'Serial number').fill(unique());
  await next(page);
  await button(page, 'Edit').waitFor();
  await next(page);
  await field(page, 'Company or c/o').fill('c/o Beispiel');
  await next(page);
  await page.getByText('How did you hear of this offer?').waitFor();
  await next(page);
  await button(page, 'Submit registration').click();
  await status(page).toContain('In review');

  const review = await openPortal('BACKOFFICEREV', `/sale-reviews?q=${invoiceNumber}`);
  await rows(review, 'Tea time').getByRole('checkbox').check();
  await button(review, 'Ask for data').click();
  await field(review, 'Reason').fill('Which branch was it?');
  await button(dialog(review), 'Ask for data').click();
  await rows(review).waitFor({ state: 'detached' });

  await page.reload();
  await page.getByText('Which branch was it?').first().waitFor();
  await button(page, 'Correct and submit again').click();
  await field(page, 'Store').fill('Corner shop, Mitte');
  await next(page);
  await button(page, 'Scan a barcode').waitFor();
  await page.goto(page.url().replace('PRODUCTS', 'SUMMARY'));
  await button(page, 'Submit registration').click();
  await status(page).toContain('In review');

  await review.reload();
  await rows(review, 'Corner shop, Mitte').getByRole('checkbox').check();
  await button(review, 'Approve').click();
  await rows(review).waitFor({ state: 'detached' });
  await review.goto(page.url());
  await button(review, 'Note shipment').click();
  await textOf(dialog(review)).toContain('c/o Beispiel');
  await field(review, 'Carrier').fill('Example Parcel');
  await button(dialog(review), 'Save').click();
  await status(review).toContain('Paid or sent');
  await page.reload();
  await status(page).toContain('Shipped');
});

test("a draft goes on after its campaign's point of sale and questions have changed", async () => {
  const editor = apiAs('COMGROUP');
  const [product] = (await editor.get('/v1/products?q=Ember')).list;
  const colours = { key: 'colours', label: 'Colours', kind: 'MULTIPLE_CHOICE', required: true };
  const campaign = await editor.post('/v1/campaigns', {
    name: `Changing ${unique()}`,
    startsOn: '2020-01-01',
    reward: 'PREMIUM_REGISTRATION',
    visibleForTraders: false,
    visibleForConsumers: true,
    products: [{ id: product.id }],
    questions: [
      { ...colours, options: ['Red', 'Green', 'Blue'] },
      { key: 'advised', label: 'Advised?', kind: 'YES_NO', required: false },
    ],
  });
  const consumer = apiAs('CUSTOMER');
  const { id } = await consumer.post('/v1/sales', {
    campaignID: campaign.id,
    purchaseDate: today,
    invoiceNumber: unique(),
    storeName: 'Corner shop',
    answers: { colours: ['Red', 'Blue'], advised: true },
  });
  await editor.patch(`/v1/campaigns/${campaign.id}`, {
    salePoint: 'ONLINE',
    questions: [{ ...colours, options: ['Red', 'Green'] }],
  });

  const page = await openPortal('CUSTOMER', `/sale/${id}?step=QUESTIONS`);
  await next(page);
  await button(page, 'Submit registration').waitFor();
  await page.goto(page.url().replace('SUMMARY', 'PURCHASE'));
  await next(page);
  await button(page, 'Scan a barcode').waitFor();
  const { salePoint, answers } = await consumer.get(`/v1/sales/${id}`);
  expect([salePoint, answers]).toEqual(['ONLINE', { colours: ['Red'] }]);
});
