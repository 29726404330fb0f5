import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { writeTable } from '../../platform/spreadsheets/write-table.ts';
import { solvedCaptcha } from '../../testing/captcha.ts';
import { startFileServer } from '../../testing/file-server.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addLocator } from '../../testing/locators.ts';
import { pagesOf } from '../../testing/pdf.ts';
import { addProject, newInstaller } from '../../testing/projects.ts';
import { addStores } from '../../testing/stores.ts';
import { signedInAs, unique } from '../../testing/users.ts';

const PROPERTIES = '/v1/admin/properties';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
  await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
});
beforeEach(async () => void (await app.db.deleteFrom('translations').execute()));
afterAll(() => app.close());

const placeOf = (id, language) => ({ bundleName: id.split(':')[0], resourcekey: id.split(':')[1], language });
const trySaving = (id, language, resource) => staff.post(PROPERTIES, { ...placeOf(id, language), resource });
async function save(id, language, resource) {
  const { status, body } = await trySaving(id, language, resource);
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}
const bundle = async (name, query) => (await app.get(`/v1/resource/bundle/${name}`, query)).body;
const list = async (query) => (await staff.get('/v1/translations', { limit: 1000, ...query })).body;
const stored = () => app.db.selectFrom('translations').select(['language', 'key', 'text']).orderBy('key').execute();

describe('editing', () => {
  test('an edit is served at once, for that brand and language only, and can be removed', async () => {
    const { slug } = await addLocator(app);
    expect(await save('widget:search.submit', 'de', 'Los\ngeht’s')).toMatchObject({
      status: 'EDITED',
      shipped: 'Suchen',
    });
    const submit = async (query) => (await bundle('widget', { language: 'de', ...query }))['search.submit'];
    for (const query of [{}, { brand: 'default' }, { brand: `A${app.brand.id}` }, { brand: 'other', config: slug }]) {
      expect(await submit(query)).toBe('Los geht’s');
    }
    expect([await submit({ brand: 'other' }), await submit({ language: 'en' })]).toEqual(['Suchen', 'Search']);
    expect((await app.get('/v1/resource/bundle/widget')).headers['cache-control']).toBe('public, max-age=60');

    await staff.delete(PROPERTIES, undefined, placeOf('widget:search.submit', 'de'));
    expect(await submit()).toBe('Suchen');
    const changes = await app.db.selectFrom('changes').selectAll().where('entity', '=', 'TRANSLATION').execute();
    expect(changes.map(({ action, fields }) => `${action} ${fields}`).sort()).toEqual([
      'RESTORED widget:search.submit (de)',
      'UPDATED widget:search.submit (de)',
    ]);
  });

  test('what was read can be sent back, and the shipped text is no edit', async () => {
    const edited = await save('widget:search.submit', 'de', 'Los');
    expect((await staff.post(PROPERTIES, { ...edited, resource: 'Suchen' })).body.status).toBe('SHIPPED');
    expect(await stored()).toEqual([]);
  });

  test.each([
    ['Seite {page}', 'placeholder_missing'],
    ['Seite {Seite} von {pages}', 'placeholder_unknown'],
    ['Seite {page von {pages}', 'placeholder_broken'],
    ['Seite {{page}} von {pages}', 'placeholder_broken'],
    ['Seite { page } von {pages}', 'placeholder_broken'],
    [' ', 'too_small'],
  ])('"%s" is refused: %s', async (text, code) => {
    const { status, body } = await trySaving('widget:page.position', 'de', text);
    expect([status, body.errors]).toMatchObject([400, [{ pointer: '/resource', code }]]);
    expect(await stored()).toEqual([]);
  });

  test('only known texts and languages can be edited', async () => {
    expect((await trySaving('widget:no.such', 'de', 'Text')).status).toBe(404);
    expect((await trySaving('widget:results.count_few', 'de', '{count} Läden')).status).toBe(404);
    expect((await trySaving('widget:search.submit', 'xx', 'Text')).body.errors[0].code).toBe('unknown_language');
  });

  test("a plural has the language's own forms, and only those for small numbers may drop the count", async () => {
    const forms = async (language) =>
      (await staff.get(PROPERTIES, { language, key: 'results.count', bundleName: 'widget' })).body.total;
    expect([await forms('ja'), await forms('de'), await forms('ar')]).toEqual([1, 2, 6]);
    await save('widget:results.count_two', 'ar', 'متجران');
    expect((await trySaving('widget:results.count_few', 'ar', 'متاجر')).status).toBe(400);
    expect(await bundle('widget', { language: 'ar' })).toMatchObject({
      'results.count_two': 'متجران',
      'results.count_few': '{count} stores found',
    });
  });

  test('texts are looked up in a secondary bundle, in all languages, and among the menu labels', async () => {
    const find = async (query) => (await staff.get(PROPERTIES, query)).body;
    const inForms = await find({ key: 'form.required', bundleName: 'widget', secondaryBundleName: 'widget-forms' });
    expect(inForms).toMatchObject({ total: 1, items: [{ bundleName: 'widget-forms' }] });
    await save('portal-users:nav.users', 'sv', 'Användare');
    expect((await find({ key: 'nav.users', bundleName: 'portal-navigation', noLanguage: true })).total).toBe(9);
    const menu = await bundle('portal-navigation', { language: 'sv' });
    expect(menu).toMatchObject({ 'nav.users': 'Användare', 'nav.translations': 'Translations' });
    expect(Object.keys(menu).filter((key) => !key.startsWith('nav.'))).toEqual([]);
  });

  test('the list finds words and missing texts, and no shipped language lacks any', async () => {
    const { total } = await list({ language: 'sv', area: 'LOCATOR' });
    await save('widget:search.submit', 'sv', 'Sök återförsäljare');
    expect((await list({ language: 'sv', q: 'ÅTERFÖR sök' })).list).toMatchObject([{ id: 'widget:search.submit' }]);
    expect((await list({ language: 'sv', area: 'LOCATOR', status: 'MISSING' })).total).toBe(total - 1);
    const { areas } = (await staff.get('/v1/translations/overview', { language: 'sv' })).body;
    expect(areas[0]).toMatchObject({ area: 'LOCATOR', total, missing: total - 1 });
    for (const language of ['fr', 'pl', 'ja']) expect((await list({ language, status: 'MISSING' })).list).toEqual([]);
  });
});

describe('a further language', () => {
  test("is offered where it has a text, and falls back to the brand's English", async () => {
    const offered = async (query) => [
      (await app.get('/v1/consumer/locator', query)).body.languages.includes('cs'),
      (await app.get('/v1/utils/languages', query)).body.list.some(({ id }) => id === 'cs'),
    ];
    await save('widget:search.reset', 'en', 'Start over');
    await save('widget:search.submit', 'cz', 'Hledat');
    expect(await offered()).toEqual([true, false]);
    await save('portal:save', 'cs', 'Uložit');
    expect([await offered(), await offered({ brand: 'other' })]).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(await bundle('widget', { language: 'cs' })).toMatchObject({
      'search.submit': 'Hledat',
      'search.reset': 'Start over',
      'field.city': 'City',
    });
  });

  test('is used in mail, from right to left where it must be, and its text stays text', async () => {
    await save('mail-accounts:invitation.closing', 'he', '<b>להתראות</b>');
    const invite = async (preferredLanguage) => {
      const email = `${unique('new')}@example.com`;
      await staff.post('/v1/users', { firstname: 'Noa', lastname: 'Test', email, roles: ['KAM'], preferredLanguage });
      return (await app.mailTo(email))[0];
    };
    const { text, html } = await invite('he');
    expect(text).toContain('<b>להתראות</b>');
    expect(html).toMatch(/lang="he".*dir="rtl"/s);
    expect(html).not.toContain('<b>');
    expect((await invite('ar')).html).toMatch(/lang="en".*dir="ltr"/s);
  });

  test("is a certificate's if its script can be printed", async () => {
    await save('certificate:number', 'sv', 'Certifikatnummer');
    await save('certificate:number', 'ko', '인증서 번호');
    const installer = await newInstaller(app);
    const issue = async (zipcode, country) => {
      const installationSite = { address: { street: unique('Road '), nr: '1', zipcode, city: 'Town', country } };
      const path = `/v1/solar/projects/${(await addProject(app, installer.partnerId, { installationSite })).id}/certificate`;
      return { path, ...(await staff.get(`${path}/versions`)).body.list[0] };
    };
    const swedish = await issue('111 22', 'SE');
    expect([swedish.language, (await issue('04524', 'KR')).language]).toEqual(['sv', 'en']);
    expect((await app.app.inject(new URL(swedish.verifyUrl).pathname)).body).toContain('Certifikatnummer');
    await save('certificate:title', 'sv', 'Garantibevis');
    expect((await pagesOf((await staff.get(swedish.path)).bytes))[0]).toContain('Garantibevis');
  });

  test("is that of a lead's mail to a store in its country", async () => {
    await save('mail:field.email', 'sv', 'E-postadress');
    const [orgunitID] = await addStores(app, [{ email: 'butik@example.com', country: 'SE' }]);
    const visitor = { firstname: 'Alex', lastname: 'Example', email: 'alex@example.com', message: 'Hej' };
    const request = { orgunitID, ...visitor, privacyAccepted: true, captcha: await solvedCaptcha(app) };
    await app.post('/v1/trader/open/orgunit/store-locator/contact', request);
    expect((await app.mailTo('butik@example.com'))[0].text).toContain('E-postadress: alex@example.com');
  });
});

describe('files', () => {
  const upload = async (file, query) => (await staff.post('/v1/translations/import', Buffer.from(file), query)).body;

  test.each(['csv', 'xlsx'])('a whole language exported as %s imports back unchanged', async (format) => {
    await save('widget:search.submit', 'fr', '=Cher\u00adcher\u00a0; "vite"');
    const { bytes } = await staff.get('/v1/translations', { language: 'fr', format });
    const { total } = await list({ language: 'fr' });
    expect(await upload(bytes)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: total,
      rejected: [],
      unusedColumns: [],
    });
  });

  test('a preview stores nothing, each bad row is named, and a repeat changes nothing', async () => {
    await save('widget:field.city', 'de', 'Ortschaft');
    const file = [
      'Übersetzungen Frühjahr',
      'Paket;Schlüssel;Sprache;Übersetzung;Notiz',
      'Widget;search.submit;Schwedisch;Sök;fertig',
      'widget;search.reset;de-DE;Von vorn',
      'widget;field.state;sv;',
      'widget;page.position;sv;Sida {sida}',
      'widget;no.such;sv;Text',
      'widget;field.city;xx;Stad',
      'widget;field.radius;sv;#NAME?',
      'widget;field.units;sv;Enhet',
      'widget;field.units;sv;Enheter',
      'widget;field.country;sv;Land; rike;fertig',
    ].join('\r\n');
    const preview = await upload(file, { dryRun: true });
    expect(preview).toMatchObject({ created: 1, updated: 1, unchanged: 1, unusedColumns: ['Notiz'] });
    expect(preview.rejected.map(({ row, code }) => `${row} ${code}`)).toEqual([
      '6 placeholder_unknown',
      '7 unknown_text',
      '8 unknown_language',
      '9 formula_error',
      '10 duplicate',
      '11 duplicate',
      '12 extra_cells',
    ]);
    expect(await stored()).toHaveLength(1);

    expect(await upload(file)).toEqual(preview);
    expect((await stored()).map(({ text }) => text)).toEqual(['Ortschaft', 'Von vorn', 'Sök']);
    expect(await upload(file)).toMatchObject({ created: 0, updated: 0 });
  });

  test("a translator's workbook may head its column with the language", async () => {
    const rows = [
      ['id', 'English', 'Svenska'],
      ['widget:search.submit', 'Search', 'Sök'],
    ];
    const file = await writeTable(rows, 'xlsx');
    expect((await upload(file)).code).toBe('no_translation_columns');
    await upload(file, { language: 'sv' });
    expect(await stored()).toEqual([{ language: 'sv', key: 'search.submit', text: 'Sök' }]);
  });
});

describe('machine translation', () => {
  const suggest = (baseResource, languageToFind) =>
    staff.post(`${PROPERTIES}/translation`, { baseResource, languageToFind });
  const isOffered = async () => (await staff.get('/v1/translations/overview')).body.machineTranslation;

  /** `answer` gives a body, or a status. */
  async function useService(path, configFor, answer) {
    const requests = [];
    async function handle(response) {
      const body = await json(response.req);
      requests.push({ authorization: response.req.headers.authorization, ...body });
      const result = await answer(body);
      if (typeof result === 'number') response.writeHead(result).end();
      else response.end(JSON.stringify(result));
    }
    const settings = configFor((await startFileServer({ [path]: handle })).url);
    Object.assign(app.platform.config, settings);
    onTestFinished(() => {
      for (const name of Object.keys(settings)) delete app.platform.config[name];
    });
    return requests;
  }
  const useDeepl = (answer) => useService('/v2/translate', (url) => ({ DEEPL_URL: url, DEEPL_KEY: 'key' }), answer);
  const useFunction = (answer) =>
    useService('/translate', (url) => ({ TRANSLATION_URL: `${url}/translate`, TRANSLATION_TOKEN: 'token' }), answer);

  test('is off until a service is set', async () => {
    expect([await isOffered(), (await suggest('Search', 'sv')).body.code]).toEqual([false, 'not_configured']);
  });

  test('DeepL gets XML with placeholders that it must skip', async () => {
    const requests = await useDeepl(() => ({ translations: [{ text: '<x>{1}</x> &amp; <x>{0}</x> &lt;3' }] }));
    expect(await isOffered()).toBe(true);
    expect((await suggest('{page} & {pages} <3', 'pt')).body).toEqual({ text: '{pages} & {page} <3' });
    expect(requests).toEqual([
      {
        authorization: 'DeepL-Auth-Key key',
        text: ['<x>{0}</x> &amp; <x>{1}</x> &lt;3'],
        source_lang: 'EN',
        target_lang: 'PT-PT',
        tag_handling: 'xml',
        ignore_tags: ['x'],
      },
    ]);
  });

  test.each([
    [456, 'translation_quota'],
    [500, 'translation_failed'],
    [{ translations: [] }, 'translation_failed'],
    [{ translations: [{ text: 'Hej' }] }, 'translation_unusable'],
  ])('the answer %j is reported as %s', async (answer, code) => {
    await useDeepl(() => answer);
    expect((await suggest({ resource: 'Hallo {name}', language: 'de' }, 'sv')).body.code).toBe(code);
  });

  test('filling passes over a broken answer, and keeps a text that was saved meanwhile', async () => {
    const selection = { language: 'sv', bundleName: 'widget' };
    const requests = await useFunction(async ({ text }) => {
      if (text === 'Postcode') await save('widget:field.zipcode', 'sv', 'Postnummer');
      return { text: text.startsWith('Page {') ? 'Sida' : text.toUpperCase() };
    });
    let offset = 0;
    for (let remaining = 1; remaining > 0; ) {
      const { body } = await staff.post('/v1/translations/fill', { ...selection, offset });
      [offset, remaining] = [offset + body.failed, body.remaining];
    }
    expect(requests[0]).toMatchObject({ authorization: 'Bearer token', source_lang: 'en', target_lang: 'sv' });
    expect((await list({ ...selection, status: 'MISSING' })).list).toMatchObject([{ resourcekey: 'page.position' }]);
    expect((await list({ ...selection, status: 'EDITED' })).list).toMatchObject([{ resource: 'Postnummer' }]);
    expect((await bundle('widget', { language: 'sv' }))['store.details']).toBe('DETAILS OF {name}');
    expect((await save('widget:search.submit', 'sv', 'SEARCH')).status).toBe('EDITED');
  });
});
