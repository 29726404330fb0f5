import { IANAZone } from 'luxon';
import { z } from 'zod';
import { slug } from '../../core/slugs.ts';
import {
  brandQuery,
  calendarDate,
  commaList,
  country,
  id,
  ignoringReadOnly,
  instant,
  line,
  named,
  paragraph,
  uploadedImage,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { currency, money } from '../ledger/amounts.ts';
import { question, questionList } from '../questions/questions.ts';

export const TAG = 'Contests';
export const STATUSES = ['OPEN', 'CLOSED', 'UPCOMING', 'DRAFT', 'FINISHED'] as const;

export const termsAccepted = z.literal(true, 'The terms must be accepted');

const kind = z.enum(['AWARD', 'SWEEPSTAKE']);
const status = z.enum(STATUSES);

const prize = z.object({ name: z.string(), value: money.nullable() }).meta({ id: 'ContestPrize' });
export type Prize = z.infer<typeof prize>;

const region = z.object({ name: z.string(), countries: z.array(z.string()) }).meta({ id: 'ContestRegion' });
export type Region = z.infer<typeof region>;

export const contest = z
  .object({
    id,
    kind,
    name: z.string(),
    slug: z.string(),
    status: status.describe('A closed contest has passed its last day, and waits to be finished'),
    startsOn: calendarDate,
    endsOn: calendarDate,
    timeZone: z.string(),
    finishedAt: instant.nullable(),
  })
  .meta({ id: 'Contest' });
export type Contest = z.infer<typeof contest>;

const winner = z
  .object({
    category: z.string().describe("An award's installation type, or a sweepstake's region"),
    position: z.int(),
    installer: named,
    entry: named.nullable(),
    prize,
  })
  .meta({ id: 'ContestWinner' });
export type Winner = z.infer<typeof winner>;

export const contestDetails = contest
  .extend({
    description: z.string(),
    terms: z.string(),
    image: z.string().nullable(),
    published: z.boolean(),
    installedFrom: calendarDate.nullable(),
    installedTo: calendarDate.nullable(),
    productIDs: z.array(id),
    products: z.array(named),
    prizes: z.array(prize),
    regions: z.array(region),
    questions: z.array(question),
    rankingSize: z.int(),
    winners: z.array(winner),
    url: z.string().describe('The public page, once the contest is published'),
    rankingUrl: z.string().nullable().describe("An award's holds the page secret, and is shown to its jury alone"),
  })
  .meta({ id: 'ContestDetails' });
export type ContestDetails = z.infer<typeof contestDetails>;

const prizeInput = z.strictObject({
  name: line(200).min(1),
  value: z
    .strictObject({ amountMinor: z.int().min(1).max(1e12), currency })
    .nullable()
    .default(null),
});

const fields = z.strictObject({
  name: line(200).min(1),
  slug: slug.describe('The page is /contests/{slug}. A former slug keeps working.'),
  description: paragraph(10_000).min(1),
  terms: paragraph(50_000).min(1).describe('What those who take part accept'),
  image: uploadedImage.nullable(),
  published: z.boolean(),
  timeZone: line(100).refine(IANAZone.isValidZone, 'Must be a time zone such as Europe/Berlin'),
  startsOn: calendarDate,
  endsOn: calendarDate.describe('The last day'),
  installedFrom: calendarDate.nullable(),
  installedTo: calendarDate.nullable(),
  productIDs: z.array(id).max(500).describe('The panels that count. None: all.'),
  prizes: z.array(prizeInput).max(20).describe('By position. Each is given in every region or installation type.'),
  regions: z
    .array(z.strictObject({ name: line(100).min(1), countries: z.array(country).min(1).max(250) }))
    .max(12)
    .describe('A sweepstake needs at least one'),
  questions: questionList.describe('Asked of those who join a sweepstake'),
  rankingSize: z.int().min(1).max(100).describe("How many of each region a sweepstake's public ranking shows"),
});
export type ContestFields = z.infer<typeof fields>;

export const newContest = fields
  .partial()
  .required({ name: true, slug: true, description: true, terms: true, timeZone: true, startsOn: true, endsOn: true })
  .extend({ kind });
export type NewContest = z.infer<typeof newContest>;

export const contestPatch = ignoringReadOnly(fields.partial(), contestDetails);

export const contestsQuery = listQuery(['STATUS', 'NAME', 'START', 'END'], 'STATUS_ASC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's."),
  kind: kind.optional(),
  status: commaList(status).optional(),
});
export type ContestsQuery = z.infer<typeof contestsQuery>;

export const qualifyingProject = z
  .object({
    id,
    name: z.string(),
    installer: named,
    installationType: z.string().nullable(),
    installationDate: calendarDate.nullable(),
    registeredAt: instant.nullable(),
    systemSize: z.number().describe('kWp of all its panels'),
    score: z.number().describe('kWp of the panels that count'),
    city: z.string().nullable(),
    country: z.string().nullable(),
    customer: z.string().nullable(),
    entered: z.boolean().describe('Whether it has an entry in this award'),
  })
  .meta({ id: 'QualifyingProject' });
export type QualifyingProject = z.infer<typeof qualifyingProject>;
