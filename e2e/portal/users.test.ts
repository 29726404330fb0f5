import { expect, test } from 'vitest';
import { accountOf, apiAs, mailTo, newUser, uniqueEmail } from './support/demo.ts';
import {
  button,
  choose,
  dialog,
  downloadBy,
  expectAccessible,
  field,
  openPortal,
  PHONE,
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

test('a company administrator invites a colleague, changes the role and removes them', async () => {
  const email = uniqueEmail();
  const page = await openPortal('RETAIL_ADMIN', '/users');
  await button(page, 'Invite user').click();
  await field(page, 'First name').fill('Kim');
  await field(page, 'Last name').fill('Newcomer');
  await field(page, 'E-mail').fill(email);
  await choose(dialog(page), 'Roles', 'Sales');
  await button(page, 'Send invitation').click();
  await toast(page, email).waitFor();
  const { link } = await mailTo(email);
  await textOf(rows(page, email)).toContain('Sales Invited');

  await rowAction(rows(page, email), 'Send invitation again');
  await expect.poll(async () => (await mailTo(email)).link).not.toBe(link);

  await rows(page, email).getByText('Invited').click();
  await choose(dialog(page), 'Roles', 'Accounting');
  await button(page, 'Save').click();
  await textOf(rows(page, email)).toMatch(/Sales, Accounting|Accounting, Sales/);

  await rowAction(rows(page, email), 'Remove');
  await expectAccessible(page, 'asking before removing');
  await button(dialog(page), 'Remove').click();
  await rows(page, email).waitFor({ state: 'detached' });
});

test("the form shows the API's faults in place, and focuses the first", async () => {
  const page = await openPortal('RETAIL_ADMIN', '/users', PHONE);
  const faults = dialog(page).locator('.mantine-InputWrapper-error');
  await button(page, 'Invite user').click();
  await button(page, 'Send invitation').click();
  await expect.poll(() => faults.count()).toBe(4);

  await field(page, 'First name').fill('Kim');
  await field(page, 'Last name').fill('R2D2');
  await field(page, 'E-mail').fill('kim@');
  await choose(dialog(page), 'Roles', 'Sales');
  await button(page, 'Send invitation').click();
  await textOf(faults).toBe('A name cannot contain digits. Enter a valid e-mail address.');
  await field(page, 'Last name').and(page.locator(':focus')).waitFor();
  await expectAccessible(page, 'a form with faults');

  await field(page, 'Last name').fill('Twice');
  await field(page, 'E-mail').fill(accountOf('RETAIL_SALE').username);
  await button(page, 'Send invitation').click();
  await textOf(dialog(page)).toContain('This e-mail address is already in use.');
});

test('paging, order, search and filters live in the address, and the export follows them', async () => {
  const page = await openPortal('SYSADMIN', '/users?limit=10&page=99');
  const { total } = await apiAs('SYSADMIN').get('/v1/users?brand=kelmora');
  await textOf(page.locator('.list-pager [role=status]')).toMatch(new RegExp(`1–${total} of ${total}$`));
  await button(page, 'Name').click();
  await page.waitForURL(/\?limit=10&sortOrder=NAME_DESC$/);

  await page.getByRole('searchbox').fill('admin@demo.example');
  await page.waitForURL(/q=admin/);
  await button(page, 'Filters').click();
  await field(page, 'Staff only').check();
  await choose(dialog(page), 'Status', 'Active');
  await expectAccessible(page, 'filters');
  await button(page, 'Apply').click();
  await page.waitForURL(/staff=true/);
  await page.reload();
  await textOf(rows(page)).toMatch(
    /^DA Demo System Admin .* Demo Kelmora Admin|^DS Demo System Admin .* Demo Kelmora Admin/,
  );

  await button(page, 'Export').click();
  const download = await downloadBy(page.getByRole('menuitem', { name: 'CSV' }));
  expect(download.suggestedFilename()).toMatch(/^users.*\.csv$/);
  const file = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(file.match(/[\w.]+@demo.example/g)).toEqual(['system.admin@demo.example', 'kelmora.admin@demo.example']);

  await page.getByRole('searchbox').fill('10115');
  await page.getByText('Nothing matches').waitFor();
  await button(page, 'Clear search and filters').click();
  await page.waitForURL(/\?limit=10$/);
  await expect.poll(() => page.getByRole('searchbox').inputValue()).toBe('');
});

test('staff are invited for chosen brands', async () => {
  const { username, id } = await newUser('SYSADMIN', { roles: ['COMGROUP'], brands: ['kelmora'] });
  const page = await openPortal('SYSADMIN', `/users?q=${username}`);
  await rowAction(rows(page), 'Edit');
  await choose(dialog(page), 'Brands', /Solvane/);
  await button(page, 'Save').click();
  await toast(page, 'Saved').waitFor();
  expect((await apiAs('SYSADMIN').get(`/v1/users/${id}`)).brands).toEqual(['kelmora', 'solvane']);
});
