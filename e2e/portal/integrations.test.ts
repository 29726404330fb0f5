import { expect, test } from 'vitest';
import { startReceiver } from '../../api/src/testing/webhook-receiver.ts';
import { SERVER } from './support/demo.ts';
import {
  button,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

const secretOn = (page) => page.locator('.integration-secret').innerText();

test("a partner's administrator creates a key, sees it used, and revokes it", async () => {
  const name = `CRM ${Date.now()}`;
  const page = await openPortal('RETAIL_ADMIN', '/integrations', PHONE);
  await button(page, 'Create key').click();
  await field(page, 'Name').fill(name);
  await button(page, 'Create').click();
  await textOf(dialog(page)).toContain('Choose at least one scope.');
  expect(await page.getByLabel('Import deliveries').count()).toBe(0);
  await page.getByLabel('Read leads').check();
  await expectAccessible(page, 'a new key');
  await button(page, 'Create').click();

  const key = await secretOn(page);
  const [, url] = /curl (\S+)/.exec(await dialog(page).innerText());
  expect(url).toBe(`${SERVER}/v1/leads`);
  const call = async () => (await fetch(url, { headers: { authorization: `Bearer ${key}` } })).status;
  expect(await call()).toBe(200);
  await expectAccessible(page, 'a key shown once');
  await button(page, 'Done').click();

  await rowAction(rows(page, name), 'Revoke');
  await button(dialog(page), 'Revoke').click();
  await textOf(rows(page, name)).toMatch(/Revoked.*(now|minute)/);
  expect(await call()).toBe(401);
});

test('staff add a webhook, learn why its test fails, replace its secret and delete it', async () => {
  const receiver = await startReceiver();
  const page = await openPortal('SOLARMANUFCT', '/integrations?tab=webhooks');
  await button(page, 'Add webhook').click();
  await field(page, 'Name').fill('Warehouse');
  await field(page, 'Receiver URL').fill(receiver.url);
  await page.getByLabel('Project reversed').check();
  await button(page, 'Create').click();
  await textOf(dialog(page)).toContain('must be reachable from the public internet');
  // What a name stands for shows only when it is called.
  await field(page, 'Receiver URL').fill(receiver.url.replace('127.0.0.1', 'localhost'));
  await button(page, 'Create').click();
  const secret = await secretOn(page);
  await button(page, 'Done').click();

  await button(page, 'Send test event').click();
  await toast(page, 'Not delivered: Not a public address').waitFor();
  await rows(page, 'webhook.test').getByText('Failed').click();
  await button(dialog(page), 'Send again').click();
  await textOf(dialog(page)).toContain('Attempts 2');
  await expectAccessible(page, 'a message');
  await button(dialog(page), 'Close').click();
  await expectAccessible(page, 'a webhook');
  expect(receiver.received).toEqual([]);

  const header = page.locator('.page-header');
  await rowAction(header, 'Replace secret');
  await button(dialog(page), 'Replace secret').click();
  expect(await secretOn(page)).not.toBe(secret);
  await button(page, 'Done').click();

  await link(page, 'Webhooks').click();
  await textOf(rows(page, 'Warehouse')).toContain('project.reversed Failing');
  await link(page, 'Warehouse').click();
  await heading(page, 'Warehouse').waitFor();
  await rowAction(header, 'Delete');
  await button(dialog(page), 'Delete').click();
  await page.getByText('No webhooks yet').waitFor();
});
