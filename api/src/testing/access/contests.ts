import { contestForm, entryForm, JPEG_FILE, openContest } from '../contests.ts';
import { solarWorld } from '../projects.ts';
import { unique } from '../users.ts';
import { PROJECT_READERS, sharedProject } from './projects.ts';
import { ADMIN_STAFF, BUYERS, COMPANY_ADMINS, EMPLOYEES, MARKETING, type Rules, STAFF } from './table.ts';

const ORGANISERS = [ADMIN_STAFF, MARKETING];
const INSTALLERS = [COMPANY_ADMINS, EMPLOYEES];
const READERS = [STAFF, ...INSTALLERS, BUYERS];

const insert = ({ installation }, table, row) =>
  installation.db.insertInto(table).values(row).returningAll().executeTakeFirst();

const onContest = (may, kind, call, fields) => ({
  may,
  otherPartner: 'allowed',
  otherBrand: 404,
  call: async ({ installation }) => ({ params: { id: await openContest(installation, kind, fields) }, ...call }),
});

/** An entry of the world's partner. */
const onEntry = (may, body, outsiders) => ({
  may,
  otherPartner: 404,
  otherBrand: 404,
  ...outsiders,
  async call(world) {
    const { installation, partnerId } = world;
    const [contestId, marker] = [await openContest(installation, 'AWARD'), unique('Roof')];
    const entry = await insert(world, 'contestEntries', {
      ...{ contestId, partnerId, name: marker, installationType: 'RESIDENTIAL', description: 'Fine' },
      projectId: (await sharedProject(world)).id,
      userId: (await solarWorld(installation)).staff.userId,
      createdAt: new Date(),
    });
    return { params: { id: contestId, entryID: entry.id }, body, marker: may === READERS ? marker : undefined };
  },
});

/** A sweepstake that the world's partner has joined, with the marker as an answer. */
const onParticipant = (may, outsiders) => ({
  may,
  otherBrand: 404,
  ...outsiders,
  async call(world) {
    const { installation, partnerId } = world;
    const [contestId, marker] = [await openContest(installation, 'SWEEPSTAKE'), unique('Answer')];
    await insert(world, 'contestParticipants', {
      ...{ contestId, partnerId, country: 'DE', answers: JSON.stringify({ why: marker }), joinedAt: new Date() },
      userId: (await solarWorld(installation)).staff.userId,
    });
    return { params: { id: contestId, partnerID: partnerId }, marker: may === READERS ? marker : undefined };
  },
});

export const rules: Rules = {
  listContests: {
    may: READERS,
    otherPartner: 'allowed',
    otherBrand: 'hidden',
    async call({ installation }) {
      const marker = unique('Award');
      await openContest(installation, 'AWARD', { name: marker });
      return { query: { q: marker }, marker };
    },
  },
  createContest: {
    may: ORGANISERS,
    otherBrand: 404,
    call: () => ({ query: { brand: 'default' }, body: contestForm('AWARD') }),
  },
  getContest: onContest(READERS, 'AWARD'),
  changeContest: onContest(ORGANISERS, 'AWARD', { body: { name: 'Other' } }),
  deleteContest: onContest(ORGANISERS, 'AWARD'),
  finishContest: onContest(ORGANISERS, 'SWEEPSTAKE', {}, { endsOn: '2000-12-31' }),
  renewContestPageSecret: onContest(ORGANISERS, 'AWARD'),
  listQualifyingProjects: {
    may: PROJECT_READERS,
    otherPartner: 'hidden',
    otherBrand: 404,
    async call(world) {
      const { name } = await sharedProject(world);
      return { params: { id: await openContest(world.installation, 'AWARD') }, query: { q: name }, marker: name };
    },
  },

  uploadContestFile: onContest(INSTALLERS, 'AWARD', { query: { name: 'a.jpg' }, body: JPEG_FILE }),
  submitContestEntry: {
    may: INSTALLERS,
    otherPartner: 404,
    async call(world) {
      const contestId = await openContest(world.installation, 'AWARD');
      const file = {
        contestId,
        userId: world.user.id,
        fileKey: 'none',
        name: 'a.jpg',
        mediaType: 'image/jpeg',
        size: 1,
      };
      const addFile = async () => (await insert(world, 'contestFiles', { ...file, createdAt: new Date() })).id;
      const body = entryForm((await sharedProject(world)).id, [await addFile(), await addFile()]);
      return { params: { id: contestId }, body };
    },
  },
  listContestEntries: onEntry(READERS, undefined, { otherPartner: 'hidden' }),
  getContestEntry: onEntry(READERS),
  rateContestEntry: onEntry(ORGANISERS, { stars: 4 }),
  withdrawContestEntry: onEntry(INSTALLERS),
  deleteContestEntry: onEntry(ORGANISERS),

  listContestParticipants: onParticipant(READERS, { otherPartner: 'hidden' }),
  removeContestParticipant: onParticipant(ORGANISERS),
  joinContest: onContest(INSTALLERS, 'SWEEPSTAKE', { body: { termsAccepted: true } }),
  leaveContest: onParticipant(INSTALLERS, { otherPartner: 404 }),
  listDrawCampaigns: {
    may: PROJECT_READERS,
    otherPartner: 'allowed',
    otherBrand: 'allowed',
  },
  rankCampaignScoresByInstaller: 'public',
};
