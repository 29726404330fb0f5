import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { apiAs, SERVER } from './support/demo.ts';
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
  toast,
} from './support/portal.ts';

const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const chooseFile = (page, name, buffer) =>
  page.locator('input[type=file]').first().setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

/** A short film, made by the browser. */
async function recordVideo(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 64 });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const painting = setInterval(() => canvas.getContext('2d').fillRect(0, 0, 96 * Math.random(), 64), 30);
    const parts = [];
    await new Promise((resolve) => {
      recorder.ondataavailable = ({ data }) => parts.push(data) >= 4 && resolve();
      recorder.start(100);
    });
    clearInterval(painting);
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  });
  return Buffer.from(bytes);
}

const widthWhenPlayed = (scope) =>
  scope.locator('video').evaluate(async (video) => {
    await Object.assign(video, { muted: true }).play();
    return video.videoWidth;
  });

test('staff set up an award, an installer enters, the jury rates, and the ranking opens with its secret', async () => {
  const name = `Award ${randomUUID().slice(0, 6)}`;
  const staff = await openPortal('SOLARMANUFCT', '/contests/new');
  await field(staff, 'Name').fill(name);
  await field(staff, 'Description').fill('Show us your best roof.');
  await field(staff, 'First day').fill('2020-01-01');
  await field(staff, 'Last day').fill('2099-12-31');
  await field(staff, 'Terms').fill('The jury decides.');
  await field(staff, 'Prize for place 1').fill('A drone');
  await button(staff, 'Save').click();
  await button(staff, 'Publish').click();
  await link(staff, 'Public page').waitFor();
  const id = staff.url().split('/').at(-1);

  const phone = await openPortal('SOLARADMIN', `/contest/${id}`, PHONE);
  await link(phone, 'Enter a project').click();
  await choose(phone, 'Project', /\(\d+\)$/);
  if (!(await field(phone, 'Installation type').inputValue())) await choose(phone, 'Installation type', 'Residential');
  await field(phone, 'Title').fill('Harbour roof');
  await field(phone, 'Description').fill('Too short.');
  await chooseFile(phone, 'notes.jpg', Buffer.from('These are notes.'));
  await textOf(phone.getByRole('alert')).toContain('The file must be a photo');
  const photo = sharp({ create: { width: 64, height: 48, channels: 3, background: 'teal' } });
  await chooseFile(phone, 'roof.jpg', await photo.jpeg().toBuffer());
  await link(phone, 'roof.jpg').waitFor();
  await button(phone, 'Submit entry').click();
  await textOf(phone.locator('form')).toMatch(/write at least 200 characters.*Please add a second/);
  await expectAccessible(phone, 'entry form', 'main');

  await chooseFile(phone, 'flight.webm', await recordVideo(phone));
  await link(phone, 'flight.webm').waitFor();
  await field(phone, 'Description').fill('We laid every panel flush with the slates. '.repeat(5));
  await field(phone, 'I accept the terms').check();
  await button(phone, 'Submit entry').click();
  await textOf(rows(phone, 'Harbour roof')).toContain('Taking part');

  await staff.goto(`${staff.url()}?tab=entries&notRated=true`);
  await rows(staff, 'Harbour roof').getByText('Harbour roof').click();
  expect(await widthWhenPlayed(dialog(staff))).toBe(96);
  await dialog(staff).getByRole('radio', { name: '4 stars' }).locator('+ *').click();
  await textOf(dialog(staff).getByRole('status')).toBe('4 ★ (ratings: 1)');
  await expectAccessible(staff, 'rating', '[role=dialog]');

  const { url, rankingUrl } = await apiAs('SOLARMANUFCT').get(`/v1/contests/${id}`);
  await phone.goto(`${url}/ranking`);
  await field(phone, 'Page secret').fill(new URL(rankingUrl).searchParams.get('secret'));
  await button(phone, 'Open the ranking').click();
  await heading(phone, '1. Harbour roof').waitFor();
  expect(await widthWhenPlayed(phone)).toBe(96);
  await field(phone, 'Only not rated').check();
  await button(phone, 'Show').click();
  await textOf(phone.locator('main')).toContain('No entries match.');

  await apiAs('SOLARMANUFCT').patch(`/v1/contests/${id}`, { endsOn: '2020-12-31' });
  await staff.goto(`${SERVER}/portal/contest/${id}`);
  await button(staff, 'Finish the award').click();
  await button(dialog(staff), 'Finish the award').click();
  await textOf(staff.locator('main')).toMatch(/Winners .* 1\. .*: Harbour roof/);
});

test('an installer comes from the landing page, joins the sweepstake, and leads the public ranking', async () => {
  const page = await openPortal('SOLARADMIN', `${SERVER}/contests/rooftop-challenge`);
  await expect
    .poll(() => page.getByAltText('Map of the regions').evaluate((map) => map.naturalWidth))
    .toBeGreaterThan(0);
  await expectAccessible(page, 'landing page');
  await link(page, 'Take part').click();
  await button(page, 'Take part').click();
  await field(dialog(page), 'How many installers work for you?').fill('6');
  await dialog(page).getByRole('radio', { name: 'Warranty' }).check();
  await field(dialog(page), 'I accept the terms').check();
  await button(dialog(page), 'Take part').click();
  await toast(page, 'Your company is taking part.').waitFor();
  await textOf(page.locator('main')).toContain('1 Place in the region Middle');

  const { partner } = await apiAs('SOLARADMIN').get('/v1/auth/session');
  await tab(page, 'Ranking').click();
  await textOf(rows(page).first()).toContain(`${partner.name} Middle 1`);
  const portalUrl = page.url();
  await page.goto(`${SERVER}/contests/rooftop-challenge/ranking`);
  await textOf(page.locator('section', { has: heading(page, 'Middle') })).toContain(`1 ${partner.name}`);
  await expectAccessible(page, 'ranking page');

  await page.goto(portalUrl);
  await button(page, 'Leave the sweepstake').click();
  await button(dialog(page), 'Leave the sweepstake').click();
  await button(page, 'Take part').waitFor();
});
