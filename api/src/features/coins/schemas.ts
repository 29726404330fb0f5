import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  flag,
  id,
  instant,
  language,
  line,
  named,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { coinAmount, money } from '../ledger/amounts.ts';
import { programme } from '../programmes/schemas.ts';
import { OBSTACLES, type Obstacle } from './spend-coins.ts';
import { COIN_CAUSES, COIN_STATUSES, DECISIONS, REASONS, type Reason } from './tables.ts';

const membership = z.enum(['AUTOMATIC', 'INCLUDED', 'EXCLUDED']).describe('Automatic: by country and tier');

export const coinAccount = z
  .object({
    balance: z.number().describe('In coins. It is negative if spent coins were taken back.'),
    spendable: z.int().describe('The whole coins in the balance. See `obstacles` for whether they may be spent now.'),
    level: z.string().nullable().describe("The code of one of the programme's levels"),
    levelSetByHand: z.boolean(),
    levelEndsOn: calendarDate.nullable().describe('The last day before the next lock'),
    id: id.nullable().describe('As in the webhook `coins.changed`. Null until the first entry.'),
    version: z.int(),
    partner: named,
    brand: z.string(),
    programme: programme.nullable().describe('Null for a partner that is in none, and has coins in none'),
    isMember: z.boolean(),
    membership,
    held: z.number().describe('Coins that wait for review, and are not in the balance'),
    value: money.nullable().describe('Of the spendable coins'),
    expiring: z.array(z.object({ coins: z.number(), expiresOn: calendarDate.describe('Their last day') })),
    obstacles: z.array(z.enum(Object.keys(OBSTACLES) as Obstacle[])).describe('Why no coin can be spent now'),
    volume: z
      .object({ totalKw: z.number(), year: z.int(), yearKw: z.number(), lastYearKw: z.number() })
      .describe('Registered, net of reversals'),
    termsAcceptedAt: instant.nullable().describe('Of the current version'),
    welcomed: z.boolean().describe("Whether the caller has seen the programme's welcome"),
    otherProgrammes: z.array(named).describe('Those in which the partner has an account too'),
  })
  .meta({ id: 'CoinAccount' });
export type CoinAccount = z.infer<typeof coinAccount>;

const ofPartner = { partnerID: numeric(id).optional(), programmeID: numeric(id).optional() };

export const accountQuery = brandQuery.extend({
  partnerID: ofPartner.partnerID.describe('Staff must give it'),
  programmeID: ofPartner.programmeID.describe("Default: the partner's current or last programme"),
});
export type AccountQuery = z.infer<typeof accountQuery>;

export const coinEntry = z
  .object({
    id: z.int(),
    createdAt: instant,
    cause: z.enum(COIN_CAUSES),
    coins: z.number(),
    balance: z.number().describe('After this entry'),
    expiresOn: calendarDate.nullable().describe('The last day of the coins that it grants, corrects or lets expire'),
    project: named.nullable().describe('The name is empty if the project has gone to another installer'),
    voucherID: id.nullable(),
    reason: z.string().nullable(),
    author: named.nullable().describe('Null for a job'),
    partner: named,
    programme: named,
  })
  .meta({ id: 'CoinEntry' });
export type CoinEntry = z.infer<typeof coinEntry>;

export const statementQuery = listQuery(['ID', 'COINS'], 'ID_DESC').extend({
  ...brandQuery.shape,
  ...ofPartner,
  projectID: numeric(id).optional(),
  cause: commaList(z.enum(COIN_CAUSES)).optional(),
  from: calendarDate.optional().describe("In the programme's time zone"),
  to: calendarDate.optional(),
});
export type StatementQuery = z.infer<typeof statementQuery>;

const projectStatus = z.object({
  projectID: id,
  status: z.enum(COIN_STATUSES),
  reason: z
    .enum(Object.keys(REASONS) as Reason[])
    .nullable()
    .describe('Why it earns nothing'),
  hold: z.enum(['UNVERIFIED_SERIALS', 'LIKELY_DUPLICATE']).nullable().describe('Why coins are held'),
  message: z.string().describe('The status in plain words, in `language`'),
  coins: z.number(),
  held: z.number(),
  decision: z.enum(DECISIONS).nullable(),
  decisionReason: z.string().nullable(),
  panelKw: z.number(),
  systemSize: z.number().nullable().describe('As typed, in kWp'),
  sizeMismatch: z.boolean().describe('Whether the two differ by more than 2%. Coins go by the panels.'),
});

export const coinProject = projectStatus
  .extend({
    name: z.string(),
    installationDate: calendarDate.nullable(),
    registeredAt: instant.nullable(),
    partner: named,
  })
  .meta({ id: 'CoinProject' });
export type CoinProject = z.infer<typeof coinProject>;

export const projectCoins = projectStatus
  .extend({
    partnerID: id,
    programme: named.extend({ coinName: z.string() }).nullable(),
    estimate: z.number().nullable().describe('For a draft: what it would earn if it were registered now, held or not'),
    adjusted: z.number().describe('The sum of the manual transactions that name the project'),
    due: z.number().describe('What its panels give today'),
    amountMismatch: z.boolean().describe('Whether `coins` and `adjusted` together differ from `due`'),
    expiresOn: calendarDate.nullable(),
    lines: z.array(z.object({ productID: id, model: z.string(), kw: z.number(), coinsPerKw: z.number().nullable() })),
  })
  .meta({ id: 'ProjectCoins' });
export type ProjectCoins = z.infer<typeof projectCoins>;

export const coinProjectsQuery = listQuery(['REGISTERED', 'INSTALLED', 'NAME', 'COINS'], 'REGISTERED_DESC').extend({
  ...brandQuery.shape,
  ...ofPartner,
  status: commaList(z.enum(COIN_STATUSES)).optional(),
  sizeMismatch: flag.optional(),
  language: language.default('en'),
});
export type CoinProjectsQuery = z.infer<typeof coinProjectsQuery>;

export const coinPartner = z
  .object({
    partner: named,
    country: z.string(),
    programme: named,
    isMember: z.boolean(),
    level: z.string().nullable(),
    balance: z.number(),
    held: z.number(),
    yearKw: z.number(),
    totalKw: z.number(),
    termsAcceptedAt: instant.nullable(),
  })
  .meta({ id: 'CoinPartner' });
export type CoinPartner = z.infer<typeof coinPartner>;

export const coinPartnersQuery = listQuery(['NAME', 'BALANCE', 'VOLUME'], 'BALANCE_DESC').extend({
  ...brandQuery.shape,
  programmeID: ofPartner.programmeID,
  level: commaList(line(30)).optional(),
  termsAccepted: flag.optional(),
});
export type CoinPartnersQuery = z.infer<typeof coinPartnersQuery>;

export const liability = z
  .object({
    programme: named.extend({ coinName: z.string() }),
    members: z.int(),
    outstanding: z.number().describe('The sum of the balances above zero'),
    value: money.nullable().describe("Of those, at today's value of a coin"),
    owed: z.number().describe('The sum of the balances below zero'),
    held: z.number(),
    granted: z.number().describe('In all: earned, imported and manual, net of what was taken back'),
    spent: z.number(),
    expired: z.number(),
  })
  .meta({ id: 'CoinLiability' });
export type Liability = z.infer<typeof liability>;

export const effect = z
  .object({
    projects: z.int().describe('Registered projects whose coins change'),
    partners: z.int(),
    granted: z.number(),
    grantedExpired: z.number().describe('The part of `granted` whose time is up already'),
    takenBack: z.number(),
    inBackground: z.boolean().describe('Whether the coins follow by a job, and not at once'),
  })
  .meta({ id: 'CoinEffect' });
export type Effect = z.infer<typeof effect>;

export const reason = line(500).min(1).describe('The partner sees it');

export const manualTransaction = z.strictObject({
  partnerID: id.optional().describe("Default: the project's installer"),
  projectID: id.optional(),
  programmeID: id.optional().describe("Default: the partner's current or last programme"),
  coins: coinAmount.refine((coins) => coins !== 0, { message: 'Must not be 0', params: { code: 'zero' } }),
  reason,
  expiresOn: calendarDate.optional().describe('For a credit. Default: like coins that are earned today.'),
});
export type ManualTransaction = z.infer<typeof manualTransaction>;

export const membershipForm = z.strictObject({ membership, programmeID: id.optional().describe('To include it in') });
export type MembershipForm = z.infer<typeof membershipForm>;
