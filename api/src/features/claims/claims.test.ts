import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addProject, deliver, newInstaller, PDF_FILE } from '../../testing/projects.ts';
import { signedInAs } from '../../testing/users.ts';

const CLAIMS = '/v1/solar/claims';

let app: Installation;
let reviewer: Awaited<ReturnType<typeof signedInAs>>;
beforeAll(async () => {
  app = await openInstallation();
  reviewer = await signedInAs(app, 'BACKOFFICEREV');
});
afterAll(() => app.close());

async function roof() {
  const installer = await newInstaller(app);
  const panels = await deliver(app, 3);
  const project = await installer.register({ panels });
  const serials = panels.map(({ serialnumber }) => serialnumber);
  const submit = (fields) =>
    installer.post(CLAIMS, {
      projectID: project.id,
      kind: 'DEFECT',
      description: 'Dead',
      serials: [serials[0]],
      ...fields,
    });
  return { installer, project, serials, submit };
}

const review = ({ id }, body) => reviewer.post(`${CLAIMS}/${id}/review`, body);

test('a claim is questioned, answered, accepted and resolved, and the installer hears all but the notes', async () => {
  const { installer, serials, submit } = await roof();
  const { body: claim } = await submit({ serials: [serials[1].toLowerCase(), ` ${serials[1]}`] });
  const path = `${CLAIMS}/${claim.id}`;
  expect(claim).toMatchObject({ status: 'SUBMITTED', serials: [serials[1]] });

  expect((await review(claim, { status: 'NEEDS_INFO' })).body.errors).toMatchObject([{ pointer: '/text' }]);
  await review(claim, { status: 'NEEDS_INFO', text: 'Send the <b>curve</b>' });
  await review(claim, { internal: true, text: 'Known batch' });
  const { body: file } = await installer.post(`${path}/files`, PDF_FILE, { name: 'curve.pdf' });
  expect((await installer.post(`${path}/messages`, { text: 'Attached' })).body.status).toBe('IN_REVIEW');
  expect((await reviewer.get(`${path}/files/${file.fileID}`)).bytes).toEqual(PDF_FILE);

  await review(claim, { status: 'ACCEPTED' });
  expect((await installer.delete(`${path}/files/${file.fileID}`)).body.code).toBe('claim_status');
  expect((await installer.post(`${path}/withdraw`)).body.code).toBe('claim_status');
  expect((await review(claim, { status: 'RESOLVED' })).body.messages).toHaveLength(5);

  const { messages } = (await installer.get(path)).body;
  expect(messages.map(({ status, fromBrand }) => [status, fromBrand])).toEqual([
    ['NEEDS_INFO', true],
    ['IN_REVIEW', false],
    ['ACCEPTED', true],
    ['RESOLVED', true],
  ]);
  const mails = await app.mailTo(installer.user.email);
  expect(mails).toHaveLength(3);
  expect(mails[0].text).toContain('Send the <b>curve</b>');
  expect(mails[1].text).toContain('has accepted');
  expect(JSON.stringify(mails)).not.toContain('Known batch');
});

test("a claim needs a registered project, that project's panels, and a day that has come", async () => {
  const { installer, serials, submit } = await roof();
  const draft = await addProject(app, installer.partnerId, { register: false });
  expect((await submit({ projectID: draft.id })).body.code).toBe('no_certificate');
  expect((await submit({ serials: [serials[0], 'OTHER-1'] })).body.errors).toMatchObject([
    { pointer: '/serials/1', code: 'serial_not_in_project' },
  ]);
  expect((await submit({ noticedOn: '2999-01-01' })).body.errors).toMatchObject([{ code: 'future_date' }]);
  expect((await installer.get(CLAIMS)).body.total).toBe(0);
});

test('a panel is in one open claim at a time', async () => {
  const { installer, serials, submit } = await roof();
  const answers = await Promise.all([submit(), submit({ serials })]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  await installer.post(`${CLAIMS}/${answers.find(({ status }) => status === 201).body.id}/withdraw`);
  const { body: again } = await submit();
  const { body } = await reviewer.get(CLAIMS, { q: serials[0], status: 'SUBMITTED,IN_REVIEW' });
  expect(body.list.map(({ id }) => id)).toEqual([again.id]);
});

test('a rejected claim is not reopened while another is open for its panel', async () => {
  const { installer, submit } = await roof();
  const { body: first } = await submit();
  await review(first, { status: 'REJECTED', text: 'No proof' });
  const { body: second } = await submit();

  expect((await review(first, { status: 'IN_REVIEW' })).body.code).toBe('serial_in_open_claim');
  await installer.post(`${CLAIMS}/${second.id}/withdraw`);
  expect((await review(first, { status: 'IN_REVIEW' })).body.status).toBe('IN_REVIEW');
});

test('of two decisions at once, one counts', async () => {
  const { body: claim } = await (await roof()).submit();
  const answers = await Promise.all(['ACCEPTED', 'REJECTED'].map((status) => review(claim, { status, text: 'So' })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test('once its project is reversed, a claim can be rejected but not accepted', async () => {
  const { project, submit } = await roof();
  const { body: claim } = await submit();
  await (await signedInAs(app, 'SOLARMANUFCT')).post('/v1/solar/projects/reverse', { ids: [project.id] });
  expect((await review(claim, { status: 'ACCEPTED' })).body.code).toBe('no_certificate');
  expect((await review(claim, { status: 'REJECTED', text: 'Reversed' })).body.status).toBe('REJECTED');
});

test("the brand's reviewers are mailed a new claim and the installer's messages, but not their own", async () => {
  const { installer, submit } = await roof();
  const { id } = (await submit({ description: 'Hail cracked the glass' })).body;
  await reviewer.post(`${CLAIMS}/${id}/review`, { status: 'NEEDS_INFO', text: 'When?' });
  await installer.post(`${CLAIMS}/${id}/messages`, { text: 'Last Tuesday' });

  const subject = `Warranty claim ${id} from Test partner`;
  expect((await app.mailTo(reviewer.user.email)).filter((mail) => mail.subject === subject)).toMatchObject([
    { text: expect.stringContaining('Hail cracked the glass') },
    { text: expect.stringMatching(`Last Tuesday[^]*/portal/claim/${id}`) },
  ]);
});
