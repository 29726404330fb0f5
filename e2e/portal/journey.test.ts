import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/http.ts';
import { card, fillContactForm, searchFor } from '../support/locator.ts';
import { mailTo, SERVER, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  fill,
  heading,
  link,
  openPortal,
  textOf,
  toast,
} from './support/portal.ts';

const BRAND_SITE = `<!doctype html><html lang="en"><title>Find a dealer</title>
  <script src="${SERVER}/widget.js" async></script>
  <dealer-locator brand="kelmora" country="DE"></dealer-locator>`;

async function signUp(page, company, email) {
  await link(page, 'Register your company').click();
  await choose(page, 'Country', 'Germany');
  await fill(page, { 'Company name': company, Street: 'Probeweg', Postcode: '38640', City: 'Goslar' });
  await fill(page, { Phone: '030 23125999', 'VAT number': 'DE 136 695 976' });
  await button(page, 'Next').click();
  await fill(page, { 'First name': 'Mara', 'Last name': 'Founder', 'E-mail': email });
  await button(page, 'Next').click();
  await fill(page, { 'Legal form': 'GmbH', Message: 'We open in spring.' });
  await button(page, 'Next').click();

  await page.getByText('Probeweg, 38640 Goslar, Germany').waitFor();
  await page.getByLabel('I accept the terms').check();
  await page.getByLabel('I accept the privacy policy').check();
  await expectAccessible(page, 'the review of a sign-up');
  await button(page, 'Sign up').click();

  const [code] = (await mailTo(email, /\b\d{6}\b/)).text.match(/\b\d{6}\b/);
  await field(page, 'Verification code').fill(code === '000000' ? '111111' : '000000');
  await button(page, 'Confirm').click();
  await page.getByText('This is not the code').first().waitFor();
  await field(page, 'Verification code').fill(code);
  await button(page, 'Confirm').click();
  await heading(page, 'Thank you for signing up').waitFor();
}

test('a company signs up, is approved, adds a store, is found in the widget, and answers its first lead', async () => {
  const id = randomUUID().slice(0, 8);
  const [company, store, email, shopEmail] = [`Harz ${id}`, `Harz Living ${id}`, uniqueEmail(), uniqueEmail()];
  const partner = await openPortal(null, '/login');
  await signUp(partner, company, email);

  const staff = await openPortal('RMANUFCT', `/approvals?q=${id}`);
  await link(staff, company).click();
  await textOf(staff.locator('main')).toMatch(/DE136695976.*We open in spring/);
  await button(staff, 'Approve').click();
  await button(dialog(staff), 'Approve').click();
  await toast(staff, 'is approved').waitFor();

  await partner.goto((await mailTo(email, /Welcome/)).link);
  await fill(partner, { 'New password': 'Four-classes-8', 'Repeat the password': 'Four-classes-8' });
  await button(partner, 'Save and sign in').click();
  await heading(partner, 'Welcome, Mara Founder').waitFor();
  await link(partner.getByRole('navigation', { name: 'Main menu' }), 'Stores').click();
  await heading(partner, 'Stores').and(partner.locator('h1')).waitFor();
  await link(partner, 'Add store').first().click();
  await fill(partner, { Name: store, Street: 'Probeweg', City: 'Goslar', 'E-mail': shopEmail });
  await button(partner, 'Add store').click();
  await heading(partner, store).first().waitFor();
  await partner.waitForURL(/\/store\/\d+/);

  const site = await serve((path) => (path === '/dealers.html' ? { body: BRAND_SITE } : undefined));
  onTestFinished(site.stop);
  const visitor = await openPortal(null, `${site.url}/dealers.html`);
  await searchFor(visitor, 'Goslar');
  await card(visitor, store).click();
  await button(visitor, 'Contact').click();
  await fillContactForm(visitor, 'Do you deliver on Saturdays?');
  await button(visitor, 'Send message').click();
  await visitor.getByText(`Your message is on its way to ${store}`).waitFor();

  await partner.goto((await mailTo(shopEmail, /Do you deliver on Saturdays/)).link);
  await field(partner, 'Your reply').fill(`Yes, until noon. Quote ${id}.`);
  await button(partner, 'Send reply').click();
  await textOf(partner.locator('.page-header')).toContain('Contacted');
  expect((await mailTo('zoe@visitor.example', new RegExp(id))).text).toContain('Yes, until noon.');
});
