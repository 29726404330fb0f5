import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { createBrand } from '../../core/brands.ts';
import { newIban } from '../../testing/bank-accounts.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { startMailServer } from '../../testing/mail-server.ts';
import { pagesOf } from '../../testing/pdf.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { addPartner, addUser, signedInAs } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';

const ACCOUNTS = '/v1/bank-accounts';

let app: Installation;
let reviewer: Awaited<ReturnType<typeof signedInAs>>;
let admin: typeof reviewer;
beforeAll(async () => {
  app = await openInstallation();
  app.platform.config.isDemo = true;
  reviewer = await signedInAs(app, 'BACKOFFICEREV');
  admin = await signedInAs(app, 'SYSADMIN');
});
afterAll(() => app.close());

async function shop({ salestaxid = null, ...fields } = {}) {
  const partnerId = await addPartner(app, fields);
  await app.db.updateTable('partners').set({ salestaxid }).where('id', '=', partnerId).execute();
  const user = await signedInAs(app, 'RETAIL_ACCOUNTING', { partnerId });
  const save = (form, query) =>
    user.post(ACCOUNTS, { owner: 'Müller & Söhne', iban: newIban(), bic: 'COBADEFF', ...form }, query);
  async function submitted(form) {
    const { id } = (await save(form)).body;
    await user.post(`${ACCOUNTS}/${id}/files`, PDF_FILE, { name: 'signed.pdf', type: 'IBV0' });
    return (await user.post(`${ACCOUNTS}/${id}/submit`)).body;
  }
  async function tanFor(iban) {
    await app.db.deleteFrom('oneTimeSecrets').execute();
    expect((await user.post(`${ACCOUNTS}/tan`, { iban })).body).toEqual({ channel: 'EMAIL' });
    return /^\d{6}$/m.exec((await app.mailTo(user.user.email)).at(-1).text)[0];
  }
  return { ...user, partnerId, save, submitted, tanFor };
}

const decide = ({ id }, body) => reviewer.post(`/v1/bank-verifications/${id}/status`, body);

describe('the directory', () => {
  const BUNDESBANK = `Bankleitzahl;Merkmal;Bezeichnung;PLZ;Ort;Kurzbezeichnung;PAN;BIC;Prüfzifferberechnungsmethode;Datensatznummer;Änderungskennzeichen;Bankleitzahllöschung;Nachfolge-Bankleitzahl
"99910000";"2";"Zweigstelle";"50667";"Köln";"Z";;;"00";"000002";"U";"0";"00000000"
"99910000";"1";"Bank für Köln";"50667";"Köln";"BfK";;"TESTDEK1XXX";"00";"000001";"U";"0";"00000000"
"99920000";"1";"Altbank";"10115";"Berlin";"Alt";;"TESTDEB1XXX";"00";"000003";"U";"0";"00000000"`;
  const upload = async (text, query) =>
    (await admin.post('/v1/banks/import', Buffer.from(text, query?.encoding ? 'latin1' : 'utf8'), query)).body;
  const lookUp = async (iban) => (await admin.post('/v1/banks/lookup', { iban })).body;

  test("reads the Bundesbank's file, and drops a code that a later one deletes", async () => {
    const encoding = 'iso-8859-1';
    expect(await upload(BUNDESBANK, { encoding, dryRun: true })).toMatchObject({ created: 2, rejected: [] });
    expect(await lookUp(newIban('99910000'))).toEqual({ valid: true, bank: null });
    await upload(BUNDESBANK, { encoding });
    const { body } = await (await shop()).save({
      iban: `iban: ${newIban('99910000').toLowerCase().replace(/.{4}/g, '$&\u00a0')}`,
      bic: null,
    });
    expect(body).toMatchObject({ bic: 'TESTDEK1XXX', bankName: 'Bank für Köln' });

    expect(await upload(BUNDESBANK.replace('"000003";"U"', '"000003";"D"'))).toMatchObject({
      updated: 1,
      unchanged: 1,
    });
    expect((await lookUp(newIban('99920000'))).bank).toBeNull();
  });

  test('reads a plain table whose codes have lost their zeros, and names each bad row', async () => {
    const rows = [
      'Country,Bank code,BIC,Name',
      'it,5428,testit22,Banca',
      ',762,TESTCHZZ,Kasse',
      'IT,05428,TESTIT33,Altra',
      'US,1234,TESTUS33,Bank',
      'AT,19043,1234,Bank',
      'AT,1.9E+4,TESTATWW,Bank',
    ];
    const { rejected } = await upload(rows.join('\n'));
    expect(rejected.map(({ row, code }) => `${row} ${code}`)).toEqual([
      '4 duplicate',
      '5 invalid_country',
      '6 invalid_bic',
      '7 invalid_bank_code',
    ]);
    expect((await lookUp('IT60X0542811101000000123456')).bank.bic).toBe('TESTIT22');
    expect((await lookUp('CH93 0076 2011 6238 5295 7')).bank.name).toBe('Kasse');
    expect((await upload('Name,Town\nBank,Bonn')).code).toBe('missing_bank_columns');
  });

  test('a wrong IBAN is refused, and an unknown bank needs a BIC or the consent to go without', async () => {
    const { save } = await shop();
    expect((await save({ iban: 'DE88370400440532013000' })).body.errors).toMatchObject([{ code: 'invalid_iban' }]);
    expect((await save({ bic: null })).body.errors).toMatchObject([{ pointer: '/bic', code: 'bic_not_found' }]);
    expect((await save({ bic: null, withoutBic: true, bankName: 'Hausbank' })).body).toMatchObject({
      bic: null,
      bankName: 'Hausbank',
    });
  });
});

test('a letter is drawn, mailed, uploaded, rejected, submitted again and verified', async () => {
  const owner = await shop({ name: 'Elektro Łoś', salestaxid: 'DE111111125' });
  const { body: account } = await owner.save({ iban: 'DE89370400440532013000', applyToBranches: true });
  const path = `${ACCOUNTS}/${account.id}`;
  const [page] = await pagesOf((await owner.get(`${path}/letter`, { language: 'de' })).bytes);
  for (const part of ['Legitimationsschreiben', 'Elektro Łoś', 'DE89 3704 0044 0532 0130 00', 'Filialen'])
    expect(page).toContain(part);

  const mailServer = await startMailServer();
  app.platform.config.SMTP_URL = mailServer.url;
  await owner.post(`${path}/letter/mailings`, { email: 'boss@example.com', language: 'ja' });
  await app.runJobs();
  app.platform.config.SMTP_URL = undefined;
  const mail = mailServer.received.find(({ recipients }) => recipients[0] === 'boss@example.com');
  expect((await pagesOf(mail.attachments[0].content))[0]).toContain('口座名義確認書');

  expect((await owner.post(`${path}/submit`)).body.code).toBe('letter_missing');
  const { body: file } = await owner.post(`${path}/files`, PDF_FILE, { name: 'signed.pdf' });
  await owner.post(`${path}/submit`);
  expect((await owner.delete(`${path}/files/${file.fileID}`)).body.code).toBe('bank_account_status');
  expect((await decide(account, { status: 'REJECTED' })).body.errors).toMatchObject([{ pointer: '/reason' }]);
  await decide(account, { status: 'REJECTED', reason: 'The stamp is missing' });
  expect((await app.mailTo(owner.user.email)).at(-1).text).toContain('The stamp is missing');
  await owner.post(`${path}/submit`);
  const { history } = (await decide(account, { status: 'VERIFIED' })).body;
  expect(history.map(({ status }) => status)).toEqual([
    'VERIFIED',
    'SUBMITTED',
    'REJECTED',
    'SUBMITTED',
    'AWAITING_LETTER',
  ]);
});

test('skipping the letter needs a confirmation and a reason', async () => {
  const { body: account } = await (await shop()).save();
  expect((await decide(account, { status: 'VERIFIED' })).status).toBe(409);
  expect((await decide(account, { status: 'VERIFIED', manual: true })).status).toBe(400);
  const { body } = await decide(account, { status: 'VERIFIED', manual: true, reason: 'Came by post' });
  expect(body.history[0]).toMatchObject({ status: 'VERIFIED', manual: true, reason: 'Came by post' });
});

test('a change needs the TAN for that very IBAN, tells the administrators and must be verified anew', async () => {
  const owner = await shop();
  const boss = await addUser(app, 'RETAIL_ADMIN', { partnerId: owner.partnerId });
  const first = await owner.submitted();
  const iban = newIban();
  expect((await owner.save({ iban })).body.code).toBe('tan_required');
  expect((await owner.save({ iban, tan: await owner.tanFor(newIban()) })).status).toBe(400);
  const guessed = await owner.tanFor(iban);
  for (let attempt = 0; attempt < 5; attempt++) await owner.save({ iban, tan: 'wrong' });
  expect((await owner.save({ iban, tan: guessed })).body.errors).toMatchObject([{ pointer: '/tan' }]);

  const tan = await owner.tanFor(iban);
  expect((await owner.post(`${ACCOUNTS}/tan`, { iban })).body.code).toBe('code_just_sent');
  expect((await owner.save({ iban, tan })).body).toMatchObject({ status: 'AWAITING_LETTER', iban, files: [] });
  expect((await owner.save({ iban, tan })).status).toBe(400);
  expect((await app.mailTo(boss.email)).at(-1).text).toContain(`•••• ${iban.slice(-4)}`);
  expect((await decide(first, { status: 'VERIFIED' })).status).toBe(409);
});

test('a letter covers only branches that enter the same account themselves, and only while it is good', async () => {
  const company = { salestaxid: 'DE136695976' };
  const [head, branch, stranger, unrelated] = [
    await shop(company),
    await shop(company),
    await shop(company),
    await shop(),
  ];
  const account = await head.submitted({ applyToBranches: true });
  await decide(await stranger.submitted({ applyToBranches: true }), { status: 'VERIFIED' });
  expect((await decide(account, { status: 'VERIFIED' })).body.branches).toHaveLength(2);
  expect((await branch.get(ACCOUNTS)).body.total).toBe(0);

  const { iban } = account;
  expect((await unrelated.save({ iban })).body.status).toBe('AWAITING_LETTER');
  expect((await (await shop(company)).save({ iban, owner: 'Somebody else' })).body.status).toBe('AWAITING_LETTER');
  expect((await branch.save({ iban, owner: 'MUELLER & SOEHNE' })).body).toMatchObject({
    status: 'VERIFIED',
    viaBranch: true,
  });
  await decide(account, { status: 'REJECTED', manual: true, reason: 'Forged' });
  expect((await branch.get(ACCOUNTS)).body.list).toMatchObject([{ status: 'AWAITING_LETTER' }]);
});

test("a partner's account with one brand is not its account with another", async () => {
  const owner = await shop();
  const other = await app.transaction((tx) => createBrand(tx, 'other', 'Other'));
  await app.transaction((tx) => saveRelation(tx, owner.partnerId, other.id, {}));
  const { body: account } = await owner.save({}, { brand: 'other' });
  expect((await owner.get(ACCOUNTS)).body.total).toBe(0);
  expect((await app.mailTo(owner.user.email)).at(-1).text).toContain('/portal/bank-account?brand=other');
  expect((await reviewer.get(`/v1/bank-verifications/${account.id}`)).status).toBe(404);
});

test('no list, export, mail, change or log line holds an IBAN, even after a failure', async () => {
  const owner = await shop();
  const { iban } = await owner.submitted();
  await sql`create function refuse() returns trigger language plpgsql as $$ begin raise 'Refused %', new.iban; end $$`.execute(
    app.db,
  );
  await sql`create trigger refuse before insert on bank_accounts for each row execute function refuse()`.execute(
    app.db,
  );
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  const failure = await (await shop()).save({ iban });
  await sql`drop trigger refuse on bank_accounts`.execute(app.db);
  expect(app.logLines.join()).toContain('Refused [IBAN]');

  const lists = [await owner.get(ACCOUNTS), await reviewer.get('/v1/bank-verifications', { format: 'csv' })];
  for (const { bytes } of lists) expect(String(bytes)).toContain(`DE•• •••• ${iban.slice(-4)}`);
  const answers = [...lists, failure, await owner.save({ iban: `${iban}0` })].map(({ body }) => body);
  const stored = [await app.mailTo(owner.user.email), await app.db.selectFrom('changes').selectAll().execute()];
  expect(JSON.stringify([answers, stored, app.logLines])).not.toContain(iban.slice(-10));
});
