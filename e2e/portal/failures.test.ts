import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../api/src/config.ts';
import { createBrand, getBrand } from '../../api/src/core/brands.ts';
import { inTransaction } from '../../api/src/platform/database/db.ts';
import { openPlatform } from '../../api/src/platform/platform.ts';
import { addFailedJob, addMail } from '../../api/src/testing/failures.ts';
import { startMailServer } from '../../api/src/testing/mail-server.ts';
import { addUser, PASSWORD } from '../../api/src/testing/users.ts';
import { startDealerhub } from '../support/dealerhub.ts';
import {
  button,
  dialog,
  expectAccessible,
  link,
  openPortal,
  PHONE,
  rowAction,
  rows,
  textOf,
  toast,
} from './support/portal.ts';

/** A refused mail in each of two brands, a failed job, and two administrators. */
async function fillWithFailures(DATA_DIR: string) {
  const platform = await openPlatform(readConfig({ DATA_DIR }));
  const { db } = platform;
  const installation = { platform, db, brand: await getBrand(db), transaction: (work) => inTransaction(db, work) };
  const other = await installation.transaction((tx) => createBrand(tx, 'other', 'Other'));
  const refused = { refusedAt: new Date(), lastError: '550 5.1.1 No such user' };
  await addMail(installation, { to: 'own@example.com', ...refused });
  await addMail(installation, { to: 'other@example.com', brandId: other.id, ...refused });
  await addFailedJob(installation, 'refresh-brand-listings', { brandID: other.id }, 'Connection terminated');
  for (const role of ['RMANUFCT', 'SYSADMIN'])
    await addUser(installation, role, { email: `${role.toLowerCase()}@example.com` });
  await platform.close();
}

/** The test uses its failures up, so it cannot take the shared demo's. */
async function install() {
  const smtp = await startMailServer();
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'dealerhub-failures-'));
  onTestFinished(() => rm(DATA_DIR, { recursive: true }));
  await fillWithFailures(DATA_DIR);
  const hub = await startDealerhub([], { DATA_DIR, SMTP_URL: smtp.url });
  onTestFinished(hub.stop);

  function openAs(role: string, path: string, options = {}) {
    const data = { username: `${role.toLowerCase()}@example.com`, password: PASSWORD };
    const prepare = (page) => page.request.post(`${hub.url}/v1/auth/login`, { data, failOnStatusCode: true });
    return openPortal(null, `${hub.url}/portal${path}`, { ...options, prepare });
  }
  return { smtp, openAs };
}

test('staff see what has failed in their brands, and try it again or discard it', { timeout: 240_000 }, async () => {
  const { smtp, openAs } = await install();
  const phone = await openAs('RMANUFCT', '/failures', PHONE);
  await textOf(rows(phone)).toMatch(/^own@example\.com .*Refused.*550 5\.1\.1(?!.*other@)/);
  await expectAccessible(phone, 'unsent mail');

  const page = await openAs('SYSADMIN', '/');
  await link(page.getByRole('navigation', { name: 'Main menu' }), /^Mail and jobs\D*3/).waitFor();
  await link(page, 'Failed jobs: 1').waitFor();
  await link(page, 'Unsent mail: 2').click();
  await rowAction(rows(page, 'other@example.com'), 'Discard');
  await textOf(dialog(page)).toContain('never sent');
  await button(dialog(page), 'Discard').click();
  await toast(page, 'Discarded').waitFor();
  await button(page, 'Try all again').click();
  await page.getByText('All mail has gone out').waitFor();
  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual(['own@example.com']);

  await page.getByRole('tab', { name: /^Failed jobs/ }).click();
  await textOf(rows(page)).toMatch(/refresh-brand-listings.*Connection terminated.*Given up/);
  await expectAccessible(page, 'failed jobs', 'main');
  await rowAction(rows(page), 'Try again');
  await page.getByText('No job has failed').waitFor();
  await link(page.getByRole('navigation', { name: 'Main menu' }), 'Mail and jobs').waitFor();
});
