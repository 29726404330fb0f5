import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { solvedCaptcha } from '../../api/src/testing/captcha.ts';
import { apiAs, mailTo, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  textOf,
} from './support/portal.ts';

const unique = () => randomUUID().slice(0, 8);
const faults = (page) => page.locator('.mantine-InputWrapper-error');

async function registerStore(store) {
  const stranger = apiAs();
  const email = uniqueEmail();
  const { orgunitID } = await stranger.post('/v1/trader/open/orgunit/store-locator?brand=solvane', {
    ...store,
    email,
    contact: { firstname: 'Alex', lastname: 'Example' },
    privacyAccepted: true,
    captcha: await solvedCaptcha({ get: async (path) => ({ body: await stranger.get(path) }) }),
  });
  return { orgunitID, email };
}

const inventStore = () => ({
  displayname: `Sonnwend ${unique()}`,
  address: { street: `Weg ${unique()}`, nr: '1', zipcode: '99084', city: 'Erfurt', country: 'DE' },
});

test('each step of the sign-up shows its own faults, and going back loses nothing', async () => {
  const page = await openPortal(null, '/new-account', PHONE);
  const next = () => button(page, 'Next').click();
  await choose(page, 'Country', 'Germany');
  await next();
  await expect.poll(() => faults(page).count()).toBe(5);

  const company = { 'Company name': 'Wattle Solar', Street: 'Sample Road', Postcode: '1011', City: 'Sydney' };
  for (const [label, value] of Object.entries({ ...company, Phone: '+1 555 01', 'VAT number': 'ATU13585627' })) {
    await field(page, label).fill(value);
  }
  await next();
  await textOf(faults(page)).toMatch(/not a postcode.*valid phone number.*belongs to another country/);
  await expectAccessible(page, 'company data with faults');

  await choose(page, 'Country', 'Australia');
  await field(page, 'Postcode').fill('2000');
  await field(page, 'Phone').fill('02 5550 1234');
  await field(page, 'ABN').fill('51 824 753 557');
  await next();
  await textOf(faults(page)).toMatch(/^This is not a valid ABN/);
  await field(page, 'ABN').fill('51 824 753 556');
  await next();

  await field(page, 'First name').fill('R2D2');
  await field(page, 'Last name').fill('Example');
  await field(page, 'E-mail').fill('alex@');
  await next();
  await textOf(faults(page)).toBe('A name cannot contain digits. Enter a valid e-mail address.');
  await button(page, 'Back').click();
  expect(await field(page, 'City').inputValue()).toBe('Sydney');
  await next();
  expect(await field(page, 'First name').inputValue()).toBe('R2D2');

  await button(page, 'Back').click();
  await link(page, 'Back to sign-in').click();
  await dialog(page, 'Discard changes?').waitFor();
});

test('staff merge a store that they already know, and reject another with a reason', async () => {
  const store = inventStore();
  const first = await registerStore(store);
  await apiAs('SOLARMANUFCT').post(`/v1/approvals/${first.orgunitID}/approve`, {});
  await registerStore(store);
  const stranger = await registerStore({ ...inventStore(), displayname: `Kiosk ${unique()}` });

  const page = await openPortal('SOLARMANUFCT', `/approvals?q=${store.displayname}`);
  const { total } = await apiAs('SOLARMANUFCT').get('/v1/approvals?status=PENDING');
  const menuEntry = page.locator('.sidebar a', { hasText: 'Approvals' });
  await textOf(menuEntry).toBe(`Approvals ${total}`);
  await link(rows(page), store.displayname).click();
  await textOf(page.locator('.comparison').first().locator('[data-same]')).toContain(store.address.street);
  await expectAccessible(page, 'likely matches', 'main');
  await button(page, 'Merge into this one').first().click();
  await textOf(dialog(page)).toContain('This company already has users');
  await expectAccessible(page, 'merging');
  await button(page, 'Approve and merge').click();
  await textOf(page.locator('main')).toMatch(/Merged into Sonnwend.*got no access/);
  await textOf(menuEntry).toBe(`Approvals ${total - 1}`);
  expect((await apiAs('SOLARMANUFCT').get(`/v1/stores?q=${store.displayname}`)).list).toMatchObject([
    { id: first.orgunitID },
  ]);

  await menuEntry.click();
  await page.getByRole('searchbox').fill(stranger.email);
  await expect.poll(() => rows(page).count()).toBe(1);
  await link(rows(page), /^Kiosk/).click();
  await button(page, 'Reject').click();
  await field(page, 'Reason').fill('We list <b>installers</b> only.');
  await button(dialog(page), 'Reject').click();
  await textOf(page.locator('main')).toContain('Reason We list <b>installers</b> only.');
  await mailTo(stranger.email, /We list <b>installers<\/b> only/);
});

test("a registered store's company leads to the store's review", async () => {
  const { orgunitID } = await registerStore(inventStore());
  const { orgunit } = await apiAs('SOLARMANUFCT').get(`/v1/approvals/${orgunitID}`);
  const page = await openPortal('SOLARMANUFCT', `/partner/${orgunit.partner.id}`);
  const review = page.locator('.page-header a[href*="/approvals/"]');
  expect(await review.getAttribute('href')).toBe(`/portal/approvals/${orgunitID}`);
});

test("an invited dealer takes over its listing in its brand's look, once", async () => {
  const staff = apiAs('SOLARMANUFCT');
  const store = inventStore();
  const { orgunitID } = await registerStore(store);
  await staff.post(`/v1/approvals/${orgunitID}/approve`, { giveAccess: false });
  const email = uniqueEmail();
  await staff.post('/v1/take-over-invitations', { orgunitIDs: [orgunitID], email });
  const invitation = await mailTo(email);

  const page = await openPortal(null, invitation.link, PHONE);
  await heading(page, store.displayname).waitFor();
  await textOf(page.getByRole('banner')).toContain('Solvane Solar');
  await field(page, 'First name').fill('Sam');
  await field(page, 'Last name').fill('Owner');
  await field(page, 'New password').fill('Four-classes-8');
  await field(page, 'Repeat the password').fill('Four-classes-8');
  await button(page, 'Take over and sign in').click();
  await page.getByText('This field is required').waitFor();
  await expectAccessible(page, 'taking over');
  await page.getByLabel('I accept').check();
  await button(page, 'Take over and sign in').click();
  await textOf(page.locator('.page-header')).toMatch(new RegExp(`^Welcome, Sam Owner .* ${store.displayname}$`));

  await page.goto(invitation.link);
  await heading(page, 'This invitation no longer works').waitFor();
});
