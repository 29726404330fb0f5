import type { Entry, EntryFile } from './awards/schemas.ts';
import type { Contest, ContestDetails, NewContest, QualifyingProject } from './schemas.ts';
import type { PublicStanding, Standing } from './sweepstakes/schemas.ts';

const INSTALLER = { id: 12, name: 'Linden Solar' };
const PRIZE = { name: 'A set of tools', value: { amountMinor: 100_000, currency: 'EUR' } };
const SITE = { systemSize: 8.1, city: 'Berlin', country: 'DE', customer: 'Alex Example' };

export const EXAMPLE_FORM = {
  kind: 'SWEEPSTAKE',
  name: 'Alpha Challenge',
  slug: 'alpha-challenge',
  description: 'Register the most Alpha panels in your region, and win.',
  terms: 'Your company may be named in the public ranking.',
  timeZone: 'Europe/Berlin',
  startsOn: '2026-08-05',
  endsOn: '2026-10-31',
  productIDs: [3],
  regions: [{ name: 'Middle', countries: ['AT', 'CH', 'DE'] }],
  prizes: [PRIZE],
} satisfies NewContest;

const {
  description: _description,
  terms: _terms,
  productIDs: _ids,
  regions: _regions,
  prizes: _prizes,
  ...summary
} = EXAMPLE_FORM;
export const EXAMPLE_CONTEST: Contest = { ...summary, id: 1, status: 'OPEN', finishedAt: null };

export const EXAMPLE_DETAILS: ContestDetails = {
  ...EXAMPLE_FORM,
  ...EXAMPLE_CONTEST,
  image: null,
  published: true,
  installedFrom: null,
  installedTo: null,
  products: [{ id: 3, name: 'Alpha 405' }],
  questions: [],
  rankingSize: 10,
  winners: [],
  url: 'https://partners.example/contests/alpha-challenge',
  rankingUrl: 'https://partners.example/contests/alpha-challenge/ranking',
};

export const EXAMPLE_FINISHED: ContestDetails = {
  ...EXAMPLE_DETAILS,
  status: 'FINISHED',
  finishedAt: '2026-11-05T09:30:00.000Z',
  winners: [{ category: 'Middle', position: 1, installer: INSTALLER, entry: null, prize: PRIZE }],
};

export const EXAMPLE_PROJECT: QualifyingProject = {
  ...SITE,
  id: 41,
  name: 'Harbour Street roof',
  installer: INSTALLER,
  installationType: 'RESIDENTIAL',
  installationDate: '2026-08-10',
  registeredAt: '2026-08-12T09:30:00.000Z',
  score: 8.1,
  entered: false,
};

export const EXAMPLE_FILE: EntryFile = {
  fileID: 7,
  name: 'roof.mp4',
  format: 'video/mp4',
  size: 182_400_512,
  url: '/-/contest-files/7?expires=1786528800&signature=3f7a9c0e5b2d4a61',
};

export const EXAMPLE_ENTRY_FORM = {
  projectID: 41,
  name: 'A listed roof by the harbour',
  installationType: 'RESIDENTIAL',
  description:
    'The house is listed, so the panels had to follow the lines of the old slate roof. We laid twenty black panels ' +
    'flush with it, hid every cable in the attic, and kept both dormers free. The family now covers most of its own use.',
  fileIDs: [7, 8],
  termsAccepted: true,
} as const;

const { fileIDs: _fileIDs, termsAccepted: _accepted, ...entered } = EXAMPLE_ENTRY_FORM;
export const EXAMPLE_ENTRY: Entry = {
  ...entered,
  ...SITE,
  id: 5,
  contestID: 2,
  installer: INSTALLER,
  qualifies: true,
  position: 1,
  rating: 4.5,
  ratingCount: 2,
  ownRating: 5,
  files: [EXAMPLE_FILE, { ...EXAMPLE_FILE, fileID: 8 }],
  createdAt: '2026-08-14T09:30:00.000Z',
};

export const EXAMPLE_PUBLIC_STANDING: PublicStanding = {
  region: 'Middle',
  position: 1,
  installer: INSTALLER,
  country: 'DE',
  score: 148.2,
  projectCount: 11,
};

export const EXAMPLE_STANDING: Standing = {
  ...EXAMPLE_PUBLIC_STANDING,
  joinedAt: '2026-08-06T09:30:00.000Z',
  answers: { crewSize: 6 },
};
