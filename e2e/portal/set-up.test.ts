import { expect, onTestFinished, test } from 'vitest';
import { startDealerhub } from '../support/dealerhub.ts';
import { newUser } from './support/demo.ts';
import { expectAccessible, heading, link, openPortal, PHONE, rows, screenshot, textOf } from './support/portal.ts';

test('a new installation greets its first administrator with a checklist that follows the work', async () => {
  const server = await startDealerhub([]);
  onTestFinished(server.stop);
  const account = { username: 'first@example.com', password: 'Four-classes-8' };
  const token = (await server.run('create-admin', account.username)).stdout.trim().split('/').at(-1);
  const page = await openPortal(null, `${server.url}/portal/`, {
    async prepare({ request }) {
      const data = { token, password: account.password };
      await request.post(`${server.url}/v1/password/password-by-operation-token`, { data });
      await request.post(`${server.url}/v1/auth/login`, { data: account });
    },
  });
  const checklist = page.locator('section', { has: heading(page, 'Get ready to go live') });
  await textOf(checklist).toContain('0 of 6 steps done');
  expect(await link(checklist, 'Add the links').getAttribute('href')).toBe('/portal/settings?tab=legal');
  await expectAccessible(page, 'a new installation');

  await server.importStores('name,country,city\nFirst store,DE,Berlin');
  await page.reload();
  await textOf(checklist).toContain('1 of 6 steps done');
  expect(await link(checklist, 'Import stores').count()).toBe(0);
  await screenshot(page, 'set-up');
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, 'set-up-phone');
});

test('the change log names who did what', async () => {
  await newUser('RETAIL_ADMIN', { roles: ['USER'], lastname: 'Logged' });
  const page = await openPortal('RMANUFCT', '/changes?entity=USER');
  await textOf(rows(page, 'Robin Logged').filter({ hasText: 'Invited' })).toContain('Demo Retailer');
  await textOf(rows(page, 'Robin Logged').filter({ hasText: 'Changed' })).toContain('Password');
  await screenshot(page, 'changes');
  await page.setViewportSize(PHONE.viewport);
  await screenshot(page, 'changes-phone');
});
