// Mails, bookmarks and other programs link to these addresses.
import { expect, test } from 'vitest';
import { apiAs, mailTo, newUser, SERVER } from './support/demo.ts';
import { button, field, heading, openPortal, settled, textOf } from './support/portal.ts';

/** Visits each address, and expects its heading. */
async function expectPages(role, pages) {
  const page = await openPortal(role, '/about');
  await settled(page);
  for (const [path, title] of Object.entries(pages)) {
    // The router follows the history, which spares a reload.
    await page.evaluate((url) => history.pushState(null, '', url), `/portal${path}`);
    await textOf(page.locator('h1')).toEqual(typeof title === 'string' ? title : expect.stringMatching(title));
    await settled(page);
    expect(await page.getByText('This could not be loaded').count(), path).toBe(0);
  }
}

const firstOf = (api) => async (path) => (await api.get(`${path}?limit=1`)).list[0];

test("a retail brand's addresses open their pages", async () => {
  const first = firstOf(apiAs('RMANUFCT'));
  const [audit, store, verification, request, partner] = await Promise.all(
    ['/v1/audits', '/v1/stores', '/v1/bank-verifications', '/v1/budget-requests', '/v1/partners'].map(first),
  );
  await expectPages('RMANUFCT', {
    '/': /^Welcome/,
    '/about': 'About this portal',
    '/terms': 'Terms',
    '/profile': 'Profile',
    [`/audit/${audit.id}`]: audit.store.name,
    '/audits': 'Audits',
    [`/store/${store.id}`]: store.displayname,
    '/stores': 'Stores',
    [`/ibv/${verification.id}`]: verification.partner.name,
    '/ibvs': 'Bank verification',
    [`/marketing-budget/${request.id}`]: request.title,
    '/marketing-budgets': 'Marketing budget',
    '/mass-marketing-budget': 'Grant to many',
    [`/partner/${partner.id}`]: partner.displayname,
    '/partners': 'Partners',
    '/online-reporting': 'Online reporting',
    '/distribution-channels': 'Distribution channels',
    '/users': 'Users',
    '/campaigns': 'Campaigns',
    '/campaign': 'New campaign',
    '/products': 'Products',
  });
});

test("a solar brand's addresses open their pages", async () => {
  const project = await firstOf(apiAs('SOLARADMIN'))('/v1/solar/projects');
  const { partner } = await apiAs('SOLARADMIN').get('/v1/auth/session');
  await expectPages('SOLARMANUFCT', {
    '/registrations': 'Registrations',
    [`/registration/${project.id}`]: project.name,
    '/projects': 'Projects',
    [`/recoins/${partner.id}`]: partner.name,
    '/certificates': 'Warranty documents',
  });
});

test('the public addresses open without signing in', async () => {
  const { username } = await newUser('SYSADMIN', { roles: ['COMGROUP'] });
  const page = await openPortal(null, '/login');
  await heading(page, 'Sign in').waitFor();
  await page.goto(`${SERVER}/portal/new-account`);
  await heading(page, /^Become a partner of /).waitFor();
  expect(await field(page, 'Country').inputValue(), "the time zone's country").toBe('Germany');
  await page.goto(`${SERVER}/portal/recover-password`);
  await field(page, 'E-mail').fill(username);
  await button(page, 'Send link').click();
  const { link } = await mailTo(username, /new password/i);
  expect(link).toContain('/portal/recover-password/');
  await page.goto(link);
  await heading(page, 'Choose a new password').waitFor();
});
