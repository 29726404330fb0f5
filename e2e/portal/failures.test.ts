import { test } from 'vitest';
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

test('staff see what has failed in their brands, and try it again or discard it', async () => {
  const phone = await openPortal('SOLARMANUFCT', '/failures', PHONE);
  await textOf(rows(phone)).toMatch(/^slaes@solvane-dealer\.example .*Refused.*550 5\.1\.1(?!.*kelmora)/);
  await expectAccessible(phone, 'unsent mail');

  const page = await openPortal('SYSADMIN');
  await link(page.getByRole('navigation', { name: 'Main menu' }), /^Mail and jobs\D*3/).waitFor();
  await link(page, 'Failed jobs: 1').waitFor();
  await link(page, 'Unsent mail: 2').click();
  await rows(page, 'kelmora-dealer').waitFor();
  await rowAction(rows(page, 'kelmora-dealer'), 'Discard');
  await textOf(dialog(page)).toContain('never sent');
  await button(dialog(page), 'Discard').click();
  await toast(page, 'Discarded').waitFor();
  await button(page, 'Try all again').click();
  await page.getByText('All mail has gone out').waitFor();

  await page.getByRole('tab', { name: /^Failed jobs/ }).click();
  await textOf(rows(page)).toMatch(/refresh-brand-listings.*Connection terminated.*Given up/);
  await expectAccessible(page, 'failed jobs', 'main');
  await rowAction(rows(page), 'Try again');
  await page.getByText('No job has failed').waitFor();
  await link(page.getByRole('navigation', { name: 'Main menu' }), 'Mail and jobs').waitFor();
});
