import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { addPartner, signedInAs } from '../../testing/users.ts';
import { saveRelation } from '../partners/write-partners.ts';
import { agreementJobs } from './jobs.ts';

let app: Installation;
let staff: Awaited<ReturnType<typeof signedInAs>>;

beforeAll(async () => {
  app = await openInstallation();
  staff = await signedInAs(app, 'RMANUFCT');
});
afterAll(() => app.close());

async function newPartner(relation = {}, user = {}) {
  const partnerId = await addPartner(app, { relation });
  return { partnerId, ...(await signedInAs(app, 'RETAIL_ADMIN', { partnerId, ...user })) };
}
const draft = async (audience, fields) =>
  (await staff.post('/v1/agreements', { title: 'Display', text: 'One', audience, ...fields })).body;
const redraft = async ({ id }, text) => (await staff.post(`/v1/agreements/${id}/versions`, { text })).body;
const versionPath = ({ versions }) => `/v1/agreement-versions/${versions[0].id}`;
const publish = async (agreement) => (await staff.post(`${versionPath(agreement)}/publication`)).body;
const confirm = (client, agreement) => client.post(`${versionPath(agreement)}/confirmation`);
const standingsOf = async (client, { id }) =>
  (await client.get('/v1/partner-agreements', { agreementID: id })).body.list;
const subjectsFor = async ({ user }) => (await app.mailTo(user.email)).map(({ subject }) => subject);

test('each version is asked for once and confirmed once, and earlier confirmations are kept', async () => {
  const partner = await newPartner({}, { language: 'de', firstname: 'Kim' });
  const first = await draft({ partnerIDs: [partner.partnerId] });
  const { body: file } = await staff.post(`${versionPath(first)}/files`, PDF_FILE, { name: 'terms.pdf' });
  const filePath = `${versionPath(first)}/files/${file.fileID}`;
  expect([(await partner.get(`/v1/agreements/${first.id}`)).status, (await partner.get(filePath)).status]).toEqual([
    404, 404,
  ]);

  expect(await publish(first)).toMatchObject({ version: 1, pending: 1, confirmed: 0 });
  await app.runJobs();
  await agreementJobs[0].run(app.platform);
  expect(await subjectsFor(partner)).toEqual(['Bitte bestätigen: Display']);
  expect((await partner.get(filePath)).bytes).toEqual(PDF_FILE);
  for (const refused of [staff.patch(versionPath(first), { text: 'Other' }), staff.delete(filePath)]) {
    expect((await refused).body.code).toBe('version_published');
  }
  expect((await staff.delete(`/v1/agreements/${first.id}`)).body.code).toBe('agreement_published');
  const twice = await Promise.all([confirm(partner, first), confirm(partner, first)]);
  expect(twice.map(({ body }) => body)).toMatchObject(Array(2).fill({ pending: 0, confirmed: 1, audience: null }));

  const second = await redraft(first, 'Two');
  expect((await redraft(first, 'Three')).code).toBe('draft_exists');
  expect((await partner.get(`/v1/agreements/${first.id}`)).body.versions).toMatchObject([{ text: 'One' }]);
  await publish(second);
  expect(await standingsOf(staff, first)).toMatchObject([{ status: 'PENDING', version: 2, confirmedVersion: 1 }]);
  expect((await confirm(partner, first)).body.code).toBe('version_outdated');
  await agreementJobs[0].run(app.platform);
  expect(await subjectsFor(partner)).toHaveLength(2);

  await confirm(partner, second);
  const { body } = await staff.get('/v1/agreement-confirmations', { agreementID: first.id });
  expect(body.list).toMatchObject(
    [2, 1].map((version) => ({ version, confirmedBy: 'Kim User', userID: partner.user.id })),
  );
});

test('an agreement follows tiers and channels, and whoever leaves keeps only what they confirmed', async () => {
  const [gold, member, riser] = [await newPartner({ tier: 'RCSP_GOLD' }), await newPartner(), await newPartner()];
  const { body: channel } = await staff.post('/v1/distribution-channels', { name: 'Online' });
  await staff.post(`/v1/distribution-channels/${channel.id}/partners`, { partnerIDs: [member.partnerId] });
  const agreement = await publish(await draft({ tiers: ['RCSP_GOLD'], channelIDs: [channel.id] }));
  expect([agreement.pending, (await confirm(riser, agreement)).status]).toEqual([2, 404]);
  await confirm(gold, agreement);

  const setTier = ({ partnerId }, tier) => app.transaction((tx) => saveRelation(tx, partnerId, app.brand.id, { tier }));
  await setTier(riser, 'RCSP_GOLD');
  await setTier(gold, null);
  await publish(await redraft(agreement, 'Two'));
  await agreementJobs[0].run(app.platform);
  expect([(await subjectsFor(riser)).length, (await subjectsFor(gold)).length]).toEqual([1, 0]);
  expect(await standingsOf(gold, agreement)).toMatchObject([{ status: 'ENDED', version: 1 }]);
  expect((await gold.get(`/v1/agreements/${agreement.id}`)).body).toMatchObject({
    version: 1,
    versions: [{ number: 1 }],
  });

  await staff.patch(`/v1/agreements/${agreement.id}`, { archived: true });
  expect(await standingsOf(staff, agreement)).toMatchObject([{ partner: { id: gold.partnerId } }]);
});

test("staff find agreements by their text, also through the manufacturer's routes", async () => {
  const [partner] = [await newPartner(), await newPartner()];
  await publish(await draft({ allPartners: true }, { title: 'Returns', text: 'Within 100% of a fortnight' }));
  const search = async (route, body) =>
    (await staff.post(`/v1/manu/agreement/${route}`, body, { language: 'de' })).body;
  expect(await search('search', { q: 'FORTNIGHT 100%' })).toMatchObject({ total: 1, list: [{ title: 'Returns' }] });
  expect(await search('orgunit-agreement', { orgunitID: partner.partnerId, status: ['PENDING'] })).toMatchObject({
    total: 1,
    list: [{ agreement: { title: 'Returns' }, confirmedBy: null }],
  });
  expect((await draft({ partnerIDs: [999_999] })).errors[0].pointer).toBe('/audience/partnerIDs/0');
});
