import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { addPartner, signedInAs, unique } from '../../testing/users.ts';
import { eraseSupportTicketsOf } from '../tickets/erase-tickets.ts';

type Client = Awaited<ReturnType<typeof signedInAs>>;

const NOW = '2026-03-02T10:00:00.000Z';

let app: Installation;
let editor: Client;
let gold: Client;
let plain: Client;
let consumer: Client;
beforeAll(async () => {
  app = await openInstallation({ PUBLIC_URL: 'https://hub.example' });
  app.setTime(NOW);
  editor = await signedInAs(app, 'COMGROUP', { firstname: 'Edda' });
  const goldId = await addPartner(app, { name: 'Goldwerk', relation: { tier: 'RCSP_GOLD', partnerNumber: '007' } });
  gold = await signedInAs(app, 'ADMIN', { partnerId: goldId, language: 'de' });
  plain = await signedInAs(app, 'USER', { partnerId: await addPartner(app) });
  consumer = await signedInAs(app, 'CUSTOMER');
});
afterAll(() => app.close());

const pointers = ({ body }) => body.errors.map(({ pointer }) => pointer);

async function write(title, fields = {}) {
  const form = { kind: 'HELP', published: true, texts: { en: { title } }, ...fields };
  const { status, body } = await editor.post('/v1/articles', form);
  expect(status, JSON.stringify(body)).toBe(201);
  return { ...body, path: `/v1/articles/${body.id}` };
}

const titles = async (client, query) => (await client.get('/v1/articles', query)).body.list.map(({ title }) => title);

describe('articles', () => {
  test('a reader gets their language, else English, else any, and translators do not overwrite each other', async () => {
    const { path } = await write('', { texts: { nl: { title: 'Hallo' } } });
    const titleIn = async (language) => (await plain.get(path, { language })).body.title;
    expect(await titleIn('ja')).toBe('Hallo');
    await editor.patch(path, { texts: { en: { title: 'Hello' } } });
    await editor.patch(path, { texts: { de: { title: 'Guten Tag' } } });
    expect([await titleIn('de-AT'), await titleIn('ja'), await titleIn('nl')]).toEqual(['Guten Tag', 'Hello', 'Hallo']);

    expect(pointers(await editor.patch(path, { texts: { en: null, de: null, nl: null } }))).toEqual(['/texts']);
    const { body: source } = await editor.patch(path, { texts: { de: null } });
    expect(Object.keys(source.texts)).toEqual(['en', 'nl']);
    expect((await editor.patch(path, source)).body).toEqual(source);
    const { body: log } = await (await signedInAs(app, 'RMANUFCT')).get('/v1/changes', { entity: 'ARTICLE' });
    expect(log.list.map(({ entityName, fields }) => `${entityName} ${fields}`).sort()).toEqual([
      'Hello ',
      ...Array(3).fill('Hello texts'),
    ]);
  });

  test('a search ignores case and accents, finds Japanese, and puts matches in the title first', async () => {
    await write('Hours', { texts: { en: { title: 'Hours', body: 'Also for the **café** in München' } } });
    await write('Our Cafe', { position: 9 });
    await write('', { texts: { ja: { title: '保証書のダウンロード' } } });
    expect(await titles(plain, { q: 'CAFÉ' })).toEqual(['Our Cafe', 'Hours']);
    expect(await titles(plain, { q: 'muenchen cafe' })).toEqual(['Hours']);
    expect(await titles(plain, { q: 'ﾀﾞｳﾝﾛｰﾄﾞ', language: 'ja' })).toEqual(['保証書のダウンロード']);
  });

  test('HTML and script links stay text, in the article as in its preview', async () => {
    const body = '# Top\n<img src=x onerror=alert(1)> [a](javascript:alert(1)) [b](https://b.example) [c](/portal/)';
    const { path } = await write('', { texts: { en: { title: 'Markup', body } } });
    const html =
      '<h2>Top</h2>\n<p>&lt;img src=x onerror=alert(1)&gt; [a](javascript:alert(1)) ' +
      '<a href="https://b.example" target="_blank" rel="noreferrer">b</a> <a href="/portal/">c</a></p>\n';
    expect((await plain.get(path)).body.html).toBe(html);
    expect((await editor.post('/v1/articles/preview', { body })).body.html).toBe(html);
    expect(pointers(await editor.patch(path, { link: 'javascript:alert(1)' }))).toEqual(['/link']);
  });

  test('an article and its files show from its start until its end, and a draft never', async () => {
    const period = { publishedFrom: '2026-03-02T11:05:00+01:00', publishedUntil: '2026-03-02T10:10:00Z' };
    const { path } = await write('Timed', { kind: 'NEWS', ...period });
    await write('Draft', { kind: 'NEWS', published: false });
    const { body: file } = await editor.post(`${path}/files`, PDF_FILE, { name: 'a.pdf' });
    const everything = { kind: 'NEWS', status: 'DRAFT,SCHEDULED,LIVE,EXPIRED' };
    async function seenAt(time) {
      app.setTime(`2026-03-02T${time}Z`);
      const download = await plain.get(`${path}/files/${file.fileID}`);
      return [(await editor.get(path)).body.status, download.status, await titles(plain, everything)];
    }
    expect(await seenAt('10:04:59')).toEqual(['SCHEDULED', 404, []]);
    expect(await seenAt('10:05:00')).toEqual(['LIVE', 200, ['Timed']]);
    expect(await seenAt('10:10:00')).toEqual(['EXPIRED', 404, []]);
    expect(await titles(editor, everything)).toEqual(['Timed', 'Draft']);
    app.setTime(NOW);

    await editor.delete(path);
    expect(await app.db.selectFrom('attachments').select('id').execute()).toEqual([]);
  });

  test('readers see only the articles and categories that are meant for them', async () => {
    const kind = 'LIBRARY';
    const { body: category } = await editor.post('/v1/article-categories', {
      kind,
      names: { en: 'Prices', de: 'Preise' },
    });
    await write('Gold', { kind, categoryID: category.id, audience: { allPartners: false, tiers: ['RCSP_GOLD'] } });
    await write('Partners', { kind });
    await write('Consumers', { kind, audience: { allPartners: false }, forConsumers: true });
    const query = { kind, sortOrder: 'TITLE_ASC', language: 'de' };
    const categories = async (client) => (await client.get('/v1/article-categories', query)).body.list;
    expect(await titles(gold, query)).toEqual(['Gold', 'Partners']);
    expect(await titles(plain, query)).toEqual(['Partners']);
    expect(await titles(consumer, query)).toEqual(['Consumers']);
    expect(await titles(gold, { categoryID: category.id })).toEqual(['Gold']);
    expect(await categories(gold)).toMatchObject([{ name: 'Preise', articleCount: 1 }]);
    expect(await categories(plain)).toEqual([]);

    const misfit = { kind: 'VIDEO', categoryID: category.id, texts: {}, published: true, publishedUntil: NOW };
    expect(pointers(await editor.post('/v1/articles', misfit))).toEqual(['/texts', '/publishedUntil', '/categoryID']);
    await editor.delete(`/v1/article-categories/${category.id}`);
    expect(await titles(gold, query)).toEqual(['Gold', 'Partners']);
  });
});

describe('public pages', () => {
  const visit = (page, language = '*') =>
    app.request('GET', `/-/pages/default/${page}`, { headers: { 'accept-language': language } });

  test('anyone reads the published version, in their language, and a new one makes the former a draft', async () => {
    const texts = { en: { title: '<b>Imprint</b>', body: '*Ltd*' }, de: { title: 'Impressum' } };
    const first = await write('', { kind: 'IMPRINT', texts, published: false });
    expect((await visit('imprint')).status).toBe(404);
    await editor.patch(first.path, { published: true });
    expect((await visit('imprint', 'fr')).body).toContain('<h1>&lt;b&gt;Imprint&lt;/b&gt;</h1><p><em>Ltd</em></p>');
    expect((await visit('imprint', 'fr, de-CH;q=0.8')).body).toContain('<h1>Impressum</h1>');
    expect((await visit('imprint?language=de', 'en')).body).toContain('<html lang="de">');
    expect(pointers(await editor.patch(first.path, { publishedUntil: '2027-01-01T00:00:00Z' }))).toEqual([
      '/publishedUntil',
    ]);

    await Promise.all([write('Revised', { kind: 'IMPRINT' }), write('Revised', { kind: 'IMPRINT' })]);
    expect((await app.get('/v1/consumer/pages')).body.list).toMatchObject([{ kind: 'IMPRINT', title: 'Revised' }]);
    expect((await editor.get(first.path)).body.status).toBe('DRAFT');
  });

  test("published terms must be accepted, and a link of the brand's own takes their place", async () => {
    const session = async () => (await plain.get('/v1/auth/session')).body;
    expect(await session()).toMatchObject({ termsToAccept: false, brands: [{ links: { terms: null } }] });
    await write('Terms', { kind: 'TERMS' });
    const links = { terms: 'https://hub.example/-/pages/default/terms', privacy: null };
    expect(await session()).toMatchObject({ termsToAccept: true, brands: [{ links }] });
    await plain.post('/v1/trader/profile/terms-acceptance');
    await app.run('settings set', { key: 'brand.termsUrl', value: 'https://example.com/terms' });
    expect(await session()).toMatchObject({
      termsToAccept: false,
      brands: [{ links: { terms: 'https://example.com/terms' } }],
    });
  });
});

describe('support tickets', () => {
  async function ask(client, fields) {
    const subject = unique('Subject');
    const { body } = await client.post('/v1/support-tickets', { subject, question: 'Is <b> bold?', ...fields });
    const mailTo = async ({ user }) => (await app.mailTo(user.email)).filter((mail) => mail.subject.includes(subject));
    return { ...body, path: `/v1/support-tickets/${body.id}`, mailTo };
  }

  test('a question goes back and forth, and each side hears when it is their turn', async () => {
    const { path, mailTo, ...ticket } = await ask(gold, { copyToMe: true });
    expect(ticket).toMatchObject({ status: 'OPEN', partner: { name: 'Goldwerk' }, author: { email: gold.user.email } });
    const reply = async (client, text) => (await client.post(`${path}/replies`, { text })).body.status;
    const { body: file } = await gold.post(`${path}/files`, PDF_FILE, { name: 'screen.pdf' });
    expect((await editor.get(`${path}/files/${file.fileID}`)).bytes).toEqual(PDF_FILE);
    expect(await reply(gold, 'One more thing')).toBe('OPEN');
    expect(await reply(editor, 'No')).toBe('ANSWERED');
    expect((await editor.patch(path, { status: 'CLOSED' })).body.status).toBe('CLOSED');
    expect((await gold.post(`${path}/files`, PDF_FILE, { name: 'late.pdf' })).body.code).toBe('ticket_closed');
    expect(await reply(gold, 'Are you sure?')).toBe('OPEN');

    const { replies } = (await gold.get(path)).body;
    expect(replies.map(({ fromBrand, author }) => fromBrand && author)).toEqual([false, 'Edda User', false]);
    const saying = (...parts) => parts.map((part) => ({ text: expect.stringContaining(part) }));
    expect(await mailTo(gold)).toMatchObject(saying('Is <b> bold?', 'geantwortet', 'geschlossen'));
    expect(await mailTo(editor)).toMatchObject(saying('Test User, Goldwerk', 'Are you sure?'));
    expect((await mailTo(editor))[0].html).toContain('Is &lt;b&gt; bold?');
  });

  test('no copy is sent unasked, and neither colleagues nor other staff see a ticket', async () => {
    const { path, mailTo } = await ask(plain);
    expect(await mailTo(plain)).toEqual([]);
    const colleague = await signedInAs(app, 'ADMIN', { partnerId: plain.user.partnerId });
    for (const other of [colleague, consumer, await signedInAs(app, 'BACKOFFICEREV')]) {
      expect((await other.get(path)).status).toBe(404);
      expect((await other.get('/v1/support-tickets')).body.total).toBe(0);
    }
    const blank = await plain.post('/v1/support-tickets', { subject: 'a\nBcc: b@example.com', question: ' ' });
    expect(pointers(blank)).toEqual(['/subject', '/question']);
  });

  test('a video may be the file of an article, but not of a ticket', async () => {
    const upload = ({ path }) => editor.post(`${path}/files`, readFileSync('examples/clip.webm'), { name: 'a.webm' });
    expect((await upload(await write('Film', { kind: 'VIDEO', published: false }))).body.format).toBe('video/webm');
    expect((await upload(await ask(plain))).body.code).toBe('unsupported_file');
  });

  test("notes and the assignee are hidden from a ticket's author, and do not move it in the queue", async () => {
    const { path, mailTo, updatedAt } = await ask(plain);
    app.setTime('2026-03-02T10:01:00.000Z');
    await editor.patch(path, { assigneeID: editor.user.id });
    const { body } = await editor.post(`${path}/notes`, { text: 'Third time this week' });
    app.setTime(NOW);
    expect(body).toMatchObject({ status: 'OPEN', updatedAt, assignee: { name: 'Edda User' }, replies: [] });
    expect(body.notes).toMatchObject([{ author: 'Edda User', text: 'Third time this week' }]);
    expect((await plain.get(path)).body).toMatchObject({ assignee: null, notes: [], replies: [] });
    expect((await plain.patch(path, { assigneeID: null })).status).toBe(403);
    expect(await mailTo(plain)).toEqual([]);
  });

  test('an assignee is told, and alone hears of what follows for as long as they answer tickets', async () => {
    const { id, path, mailTo } = await ask(plain);
    const agent = await signedInAs(app, 'COMGROUP');
    const listed = async (query) => (await editor.get('/v1/support-tickets', query)).body.list.map((own) => own.id);
    async function followUp(text) {
      await editor.post(`${path}/replies`, { text: 'Answer' });
      await plain.post(`${path}/replies`, { text });
    }
    expect((await editor.patch(path, { assigneeID: gold.user.id })).body.code).toBe('invalid_assignee');
    expect((await editor.get(`${path}/assignees`)).body.list.map((own) => own.id)).toContain(agent.user.id);
    expect(await listed({ assigned: false })).toContain(id);

    await editor.patch(path, { assigneeID: agent.user.id });
    expect(await listed({ assigneeID: agent.user.id })).toEqual([id]);
    expect(await listed({ assigned: false })).not.toContain(id);
    await followUp('For the agent');
    await app.db
      .updateTable('users')
      .set({ roles: ['KAM'] })
      .where('id', '=', agent.user.id)
      .execute();
    await followUp('For anyone');

    const saying = (...parts) => parts.map((part) => ({ text: expect.stringContaining(part) }));
    expect(await mailTo(agent)).toMatchObject(saying('assigned to you', 'For the agent'));
    expect(await mailTo(editor)).toMatchObject(saying('A new question', 'For anyone'));
  });

  test("erasing a user's tickets takes their replies, files and mail, and nobody else's", async () => {
    const [erased, kept] = [await ask(consumer, { copyToMe: true }), await ask(plain)];
    await editor.post(`${erased.path}/replies`, { text: 'Private' });
    await consumer.post(`${erased.path}/files`, PDF_FILE, { name: 'private.pdf' });
    await app.transaction((tx) => eraseSupportTicketsOf(tx, consumer.user.id));

    expect((await editor.get(erased.path)).status).toBe(404);
    expect([...(await erased.mailTo(editor)), ...(await erased.mailTo(consumer))]).toEqual([]);
    expect(await app.db.selectFrom('attachments').select('id').where('name', '=', 'private.pdf').execute()).toEqual([]);
    expect(await kept.mailTo(editor)).toHaveLength(1);
    expect((await editor.get(kept.path)).status).toBe(200);
  });
});

describe('shops', () => {
  const form = { name: 'Shop', url: 'https://shop.example/in?from=hub' };

  function isSignedWith(secret, token) {
    const [header, claims, signature] = token.split('.');
    return createHmac('sha256', secret).update(`${header}.${claims}`).digest('base64url') === signature;
  }
  const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));

  test("a token names its user for two minutes, and only the shop's current secret verifies it", async () => {
    const tokenPath = '/v1/default/marketing-tools/sigel/shop-token';
    expect((await gold.get(tokenPath)).status).toBe(404);
    const { body: shop } = await editor.post('/v1/shops', { ...form, code: 'sigel' });
    const { token, url } = (await gold.get(tokenPath, { language: 'fr' })).body;
    expect(url).toBe(`https://shop.example/in?from=hub&token=${token}`);
    expect(isSignedWith(shop.secret, token)).toBe(true);
    expect(claimsOf(token)).toEqual({
      ...{ iss: 'https://hub.example', aud: 'sigel', sub: `${gold.user.id}`, jti: expect.any(String) },
      ...{ iat: Date.parse(NOW) / 1000, exp: Date.parse(NOW) / 1000 + 120 },
      ...{ email: gold.user.email, given_name: 'Test', family_name: 'User', locale: 'fr', brand: 'default' },
      partner: { id: gold.user.partnerId, name: 'Goldwerk', country: 'DE', tier: 'RCSP_GOLD', partnerNumber: '007' },
    });
    expect(JSON.stringify((await editor.get('/v1/shops')).body)).not.toContain(shop.secret);

    const { secret } = (await editor.post(`/v1/shops/${shop.id}/secret`)).body;
    const { token: next } = (await gold.post(`/v1/shops/${shop.id}/token`)).body;
    expect([isSignedWith(secret, next), isSignedWith(shop.secret, next)]).toEqual([true, false]);
    expect(claimsOf(next).locale).toBe('de');
    expect(claimsOf(next).jti).not.toBe(claimsOf(token).jti);
  });

  test('a shop needs https and a code of its own, and once switched off it admits only editors', async () => {
    const { body: shop } = await editor.post('/v1/shops', { ...form, code: 'print' });
    expect((await editor.post('/v1/shops', { ...form, code: 'print' })).body.code).toBe('code_taken');
    expect(pointers(await editor.patch(`/v1/shops/${shop.id}`, { url: 'http://shop.example' }))).toEqual(['/url']);
    await editor.patch(`/v1/shops/${shop.id}`, { ...shop, active: false });
    const enter = async (client) => (await client.post(`/v1/shops/${shop.id}/token`)).status;
    expect([await enter(gold), await enter(editor)]).toEqual([404, 200]);
  });
});
