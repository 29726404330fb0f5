import { getContest } from '../features/contests/find-contests.ts';
import { finishContest } from '../features/contests/finish-contest.ts';
import { addContest } from '../features/contests/manage-contests.ts';
import { qualifies } from '../features/contests/qualifying-projects.ts';
import type { NewContest, Prize } from '../features/contests/schemas.ts';
import type { ContestRow } from '../features/contests/tables.ts';
import { addToDate, DAY_MS, later, utcDate } from '../platform/clock.ts';
import { savePrivateFile } from '../platform/files/private-files.ts';
import { savePublicFile } from '../platform/files/public-files.ts';
import { actorOf } from './actors.ts';
import { roofPicture } from './roof-picture.ts';
import type { DemoWorld } from './seed-accounts.ts';
import { toPng } from './to-png.ts';

const prize = (name: string, euros: number): Prize => ({ name, value: { amountMinor: euros * 100, currency: 'EUR' } });

const SWEEPSTAKE = {
  kind: 'SWEEPSTAKE',
  description:
    'Who puts the most power on Europe’s roofs? Join, register your installations as you always do, and watch your company climb.\n\nThe top three in each of four regions win: twelve prizes in all.',
  terms:
    'The challenge is open to Solvane’s partners in the listed countries. Your company’s name, country and score may be shown in the public ranking. Solvane checks the leading registrations before it finishes the draw. Prizes cannot be exchanged for cash.',
  rankingSize: 5,
  prizes: [prize('An inspection drone', 1000), prize('A thermal camera', 750), prize('A set of cordless tools', 500)],
  regions: [
    { name: 'Middle', countries: ['AT', 'CH', 'DE'] },
    { name: 'North/East', countries: ['CZ', 'DK', 'EE', 'FI', 'HU', 'LT', 'LV', 'NO', 'PL', 'SE', 'SK'] },
    { name: 'Southern', countries: ['ES', 'GR', 'HR', 'IT', 'PT', 'SI'] },
    { name: 'Western', countries: ['BE', 'FR', 'GB', 'IE', 'LU', 'NL'] },
  ],
  questions: [
    { key: 'crewSize', label: 'How many installers work for you?', kind: 'NUMBER', required: true },
    {
      key: 'reason',
      label: 'What matters most to your customers?',
      kind: 'SINGLE_CHOICE',
      required: true,
      options: ['Power', 'Warranty', 'Looks', 'Price'],
    },
  ],
} satisfies Partial<NewContest>;

const AWARD = {
  kind: 'AWARD',
  name: 'Excellence Awards',
  slug: 'excellence-awards',
  description:
    'Show us the work that you are proud of. Our jury looks for careful design, clean workmanship and a good story, on homes and on commercial buildings alike.',
  terms:
    'You confirm that you took the photos and videos, and that the owner of the building agrees to the entry. Solvane may publish the title of a winning entry with your company’s name. The jury’s decision is final.',
  prizes: [prize('A film about your company', 5000), prize('A visit to our factory', 2000)],
} satisfies Partial<NewContest>;

const HANDOVER =
  'Our crew of three finished ahead of time and left the site as they found it. The owners have followed their yield every day since, and two neighbours have asked for an offer.';

/** With the stars of the first juror and the second. */
const ENTRIES = [
  {
    name: 'Black panels on a listed roof',
    stars: [5, 4],
    story: 'The panels had to follow the lines of the old slates, so we laid them flush and hid every cable.',
  },
  {
    name: 'A hall that powers its night shift',
    stars: [5, 5],
    isHall: true,
    story: 'The roof could bear little weight, so we spread the load over rails that run across its ribs.',
  },
  {
    name: 'Sunshine behind the lime trees',
    stars: [4, 3],
    story: 'Two old trees shade the house until noon. We mapped their shadows and split the strings to match.',
  },
  {
    name: 'A school that teaches with its roof',
    stars: [4],
    isHall: true,
    story: 'All work had to fit into the holidays. A display in the entrance now shows the pupils each hour’s yield.',
  },
  {
    name: 'Three generations, one roof',
    stars: [],
    story: 'Three households share this house, so each has its own string and its own meter.',
  },
];

/** `from` and `to` are days from today. */
async function publish(
  world: DemoWorld,
  form: Omit<NewContest, 'timeZone' | 'startsOn' | 'endsOn'>,
  [from, to]: [number, number],
): Promise<ContestRow> {
  const { tx, solar, now } = world;
  const staff = await actorOf(world, 'SOLARMANUFCT', 'campaigns.write');
  const [startsOn, endsOn] = [addToDate(utcDate(now), { days: from }), addToDate(utcDate(now), { days: to })];
  const fields = { ...form, startsOn, endsOn, timeZone: 'Europe/Berlin', published: true };
  return getContest(tx, staff, await addContest(tx, staff, solar.id, fields, later(now, (from - 7) * DAY_MS)), now);
}

const qualifyingProjects = ({ tx }: DemoWorld, contest: ContestRow) =>
  tx
    .selectFrom('projects')
    .innerJoin('partners', 'partners.id', 'installerId')
    .select(['projects.id as projectId', 'installerId as partnerId', 'installationType', 'partners.country'])
    .where(qualifies(contest))
    .orderBy('projects.id', 'desc')
    .execute();

/** Most of the demo's installers have no user, so their rows are written here in their stead. */
async function join(world: DemoWorld, contest: ContestRow, absentId?: number): Promise<void> {
  const { tx, dice, userIds } = world;
  const countries = contest.regions.flatMap((region) => region.countries);
  const installers = new Map((await qualifyingProjects(world, contest)).map((row) => [row.partnerId, row.country]));
  for (const [partnerId, country] of installers) {
    if (partnerId === absentId || !countries.includes(country)) continue;
    const answers = JSON.stringify({
      crewSize: dice.between(2, 18),
      reason: dice.pick(['Power', 'Warranty', 'Looks']),
    });
    const joining = {
      userId: userIds.SOLARADMIN as number,
      joinedAt: later(contest.opensAt, dice.between(0, 20) * DAY_MS),
    };
    await tx
      .insertInto('contestParticipants')
      .values({ contestId: contest.id, partnerId, country, answers, ...joining })
      .execute();
  }
}

async function enter(world: DemoWorld, award: ContestRow): Promise<void> {
  const { tx, files, userIds, now } = world;
  const projects = await qualifyingProjects(world, award);
  const jurors = [userIds.COMGROUP, userIds.SOLARMANUFCT] as number[];
  for (const [index, { name, story, stars, isHall }] of ENTRIES.entries()) {
    const installationType = isHall ? 'COMMERCIAL' : 'RESIDENTIAL';
    const place = projects.findIndex((project) => project.installationType === installationType);
    const { projectId, partnerId } = projects.splice(place, 1)[0] as (typeof projects)[number];
    const common = {
      contestId: award.id,
      userId: userIds.SOLARADMIN as number,
      createdAt: later(now, ((index - 9) * DAY_MS) / 10),
    };
    const { id: entryId } = await tx
      .insertInto('contestEntries')
      .values({ ...common, projectId, partnerId, name, installationType, description: `${story} ${HANDOVER}` })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const isClose of [false, true]) {
      const picture = await toPng(roofPicture(index, { isHall, isClose }));
      const file = { name: isClose ? 'detail.png' : 'building.png', mediaType: 'image/png', size: picture.length };
      await tx
        .insertInto('contestFiles')
        .values({ ...common, ...file, entryId, fileKey: await savePrivateFile(files, picture) })
        .execute();
    }
    const ratings = stars.map((given, juror) => ({ entryId, userId: jurors[juror] as number, stars: given }));
    if (ratings.length > 0) await tx.insertInto('contestRatings').values(ratings).execute();
  }
}

/** A finished sweepstake, one that the installer who can sign in has yet to join, and an award that awaits its jury. */
export async function seedContests(world: DemoWorld): Promise<void> {
  const { tx, config, files, installer, now } = world;
  const picture = (variant: number, isHall: boolean) => savePublicFile(files, roofPicture(variant, { isHall }), 'svg');

  const past = await publish(
    world,
    { ...SWEEPSTAKE, name: 'First Rooftop Challenge', slug: 'first-rooftop-challenge' },
    [-700, -400],
  );
  await join(world, past);
  await finishContest(
    tx,
    config,
    await actorOf(world, 'SOLARMANUFCT', 'campaigns.write'),
    past.id,
    later(past.closesAt, 5 * DAY_MS),
  );

  const current = {
    ...SWEEPSTAKE,
    name: 'Rooftop Challenge',
    slug: 'rooftop-challenge',
    image: await picture(0, true),
  };
  await join(world, await publish(world, current, [-390, 30]), installer.partnerId);

  const models = tx.selectFrom('products').select('id').where('family', '=', 'Alpha');
  const twinPeak4 = tx.selectFrom('products').select('id').where('name', 'like', 'TwinPeak 4 %');
  const productIDs = (await models.union(twinPeak4).execute()).map(({ id }) => id);
  const installed = { installedFrom: addToDate(utcDate(now), { months: -12 }), installedTo: utcDate(now) };
  await enter(
    world,
    await publish(world, { ...AWARD, ...installed, productIDs, image: await picture(1, false) }, [-45, 47]),
  );
}
