import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accountOf, apiAs, mailTo } from './support/demo.ts';
import {
  button,
  choose,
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

const unique = (name) => `${name} ${randomUUID().slice(0, 6)}`;

test('a question asked on a phone is answered by staff, and its author hears of it', async () => {
  const subject = unique('Sign');
  const asker = await openPortal('RETAIL_BUYING', '/help', PHONE);
  await link(asker, 'Ask a question').click();
  await field(asker, 'Subject').fill(subject);
  await field(asker, 'Your question').fill('Where do I get a <b>new</b> one?');
  await asker.getByLabel('Send a copy to me').check();
  const file = { name: 'sign.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await asker.locator('input[type=file]').setInputFiles(file);
  await button(asker, 'Send').click();
  await heading(asker, subject).waitFor();
  const { username } = accountOf('RETAIL_BUYING');
  expect((await mailTo(username, new RegExp(subject))).text).toContain('copy of your question');

  const staff = await openPortal('COMGROUP', '/support-tickets');
  await rows(staff, subject).getByRole('link').click();
  await button(staff, 'sign.pdf').waitFor();
  await choose(staff, 'Assigned to', 'Demo Marketing');
  await toast(staff, 'Saved').waitFor();
  await staff.getByText('Internal note').click();
  await field(staff, 'Your note').fill('Their second sign this year.');
  await button(staff, 'Add note').click();
  await textOf(staff.locator('.conversation')).toMatch(/Internal note Their second sign this year\.$/);
  await expectAccessible(staff, 'a ticket with a note', 'main');
  await staff.getByText('Reply', { exact: true }).click();
  await field(staff, 'Your reply').fill('From the print shop.');
  await button(staff, 'Send').click();
  await staff.getByText('Answered').waitFor();

  await asker.goto((await mailTo(username, /has answered/)).link);
  await textOf(asker.locator('.conversation')).toMatch(/a <b>new<\/b> one\? Demo Marketing .* From the print shop\.$/);
  await textOf(asker.locator('main')).not.toContain('second sign');
  await expectAccessible(asker, 'a ticket', 'main');
  await button(asker, 'Close the ticket').click();
  await button(asker, 'Open again').waitFor();
});

test('an article is written, previewed and published, and a partner finds it in the help centre', async () => {
  const title = unique('Descaling');
  const editor = await openPortal('COMGROUP', '/content/new');
  await field(editor, 'Title').fill(title);
  await field(editor, 'Text').fill('## Steps\nUse **citric acid**. <script>alert(1)</script>');
  await choose(editor, 'Category', 'Stores and leads');
  await editor.getByText('Preview', { exact: true }).click();
  await textOf(editor.locator('.prose strong')).toBe('citric acid');
  await choose(editor, 'Language', 'Deutsch');
  await field(editor, 'Summary').fill('Ohne Titel');
  await button(editor, 'Save').click();
  await editor.getByText('This field is required.').waitFor();
  await field(editor, 'Title').fill('Entkalken');
  await button(editor, 'Save').click();
  await editor.getByText('Draft', { exact: true }).waitFor();
  await editor.getByRole('switch', { name: 'Published' }).check();
  await button(editor, 'Save').click();
  await editor.getByText('Live', { exact: true }).waitFor();
  await expectAccessible(editor, 'the editor', 'main');

  const reader = await openPortal('RETAIL_SALE', '/help');
  await reader.locator('label', { hasText: 'Stores and leads' }).click();
  await reader.getByRole('searchbox').fill('CITRIC');
  await textOf(reader.locator('.tiles h2')).toBe(title);
  await link(reader, title).click();
  await textOf(reader.locator('.prose')).toBe('Steps Use citric acid. <script>alert(1)</script>');
});

test('an article can be written in a language that the brand has added', async () => {
  const title = unique('Avkalkning');
  const page = await openPortal('COMGROUP', '/content/new', {
    // Really adding one would show it to all other tests.
    prepare: (page) => page.route(/utils\/languages/, (route) => route.fulfill({ json: { list: [{ id: 'sv' }] } })),
  });
  await choose(page, 'Language', 'Svenska');
  await field(page, 'Title').fill(title);
  await button(page, 'Save').click();
  await heading(page, title).waitFor();
  const { texts } = await apiAs('COMGROUP').get(`/v1/articles/${page.url().split('/').at(-1)}/source`);
  expect(texts).toEqual({ sv: { title, summary: '', body: '' } });
});

const CLIP = 'examples/clip.webm';

test('an uploaded video plays in its page', async () => {
  const page = await openPortal('COMGROUP', '/content/new');
  await choose(page, 'Kind', 'Videos');
  await field(page, 'Title').fill(unique('Unboxing'));
  await page.locator('input[accept*=webm]').setInputFiles(CLIP);
  await button(page, 'Save').click();
  await link(page, 'View').click();
  await button(page, 'Play').click();
  await expect.poll(() => page.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(0);
  await expectAccessible(page, 'a video', 'main');
});

test.for([
  ['https://www.youtube.com/watch?t=4&v=abcdefgh_-1', 'https://www.youtube-nocookie.com/embed/abcdefgh_-1?autoplay=1'],
  ['https://vimeo.com/123/0a1b', 'https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=0a1b'],
  ['https://videos.example/clip.webm?v=2', 'https://videos.example/clip.webm?v=2'],
])('the video at %s is fetched only once the reader asks', async ([address, played]) => {
  const form = { kind: 'VIDEO', link: address, texts: { en: { title: unique('Film') } } };
  const { id } = await apiAs('COMGROUP').post('/v1/articles', form);
  const contacted = [];
  const page = await openPortal('COMGROUP', `/library/${id}`, {
    prepare: (page) =>
      page.route(/^https:/, (route) => {
        contacted.push(route.request().url());
        return route.fulfill({ body: route.request().resourceType() === 'media' ? readFileSync(CLIP) : 'A player' });
      }),
  });
  const play = button(page, `Play from ${new URL(played).hostname}`);
  await play.waitFor();
  expect(contacted).toEqual([]);
  await play.click();
  await expect.poll(() => contacted[0]).toBe(played);
});

test('a shop opens in a new tab, and knows who is coming', async () => {
  const page = await openPortal('RETAIL_SALE', '/marketing-tools');
  const [shop] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open the shop').first().click()]);
  await shop.getByText(accountOf('RETAIL_SALE').username).waitFor();
});
