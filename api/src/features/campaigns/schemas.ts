import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  country,
  flag,
  id,
  ignoringReadOnly,
  line,
  named,
  numeric,
  paragraph,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { currency } from '../ledger/amounts.ts';
import { question, questionList } from '../questions/questions.ts';
import { CAMPAIGN_STATUSES } from './campaigns.ts';
import { BENEFICIARIES, PRODUCT_NUMBERS, REWARDS, SALE_DOCUMENTS, SALE_POINTS } from './tables.ts';

export const campaignStatus = z.enum(CAMPAIGN_STATUSES);

const setOf = <Item extends z.ZodType>(item: Item, most: number) =>
  z
    .array(item)
    .max(most)
    .overwrite((items) => [...new Set(items)]);

const productFields = z.strictObject({
  id,
  kit: z.boolean().describe('A bundle, which a sale holds once and alone'),
  amountMinor: z.int().min(0).max(1e9).describe('Per piece: the cashback, or what another reward costs the budget'),
  gift: line(200).nullable(),
});

const text = z.string().nullable();
const shownProduct = z.object({
  ...productFields.shape,
  name: z.string(),
  ean: text,
  articleNumber: text,
  image: text,
  classOfGoodsID: id.nullable(),
});

/** What everyone who takes part may read. */
const offered = {
  name: line(200).min(1),
  description: paragraph(2000).nullable(),
  startsOn: calendarDate,
  endsOn: calendarDate.nullable().describe('The last day; null for no end'),
  registerUntil: calendarDate.nullable().describe('The last day to register a purchase; null for `endsOn`'),
  countries: setOf(country, 250).describe('Empty for all'),
  salePoint: z.enum([...SALE_POINTS, 'BOTH']),
  reward: z.enum(REWARDS).nullable().describe('Null for a campaign of demo devices, which takes no sales'),
  beneficiary: z.enum(BENEFICIARIES),
  currency,
  warrantyMonths: z.int().min(1).max(600).nullable().describe('Of an extended warranty, from the day of purchase'),
  requiredDocuments: setOf(z.enum(SALE_DOCUMENTS), 20),
  productNumbers: setOf(z.enum(PRODUCT_NUMBERS), 20).describe('What is asked for each product'),
  terms: paragraph(50_000).nullable(),
};

const steering = {
  active: z.boolean().describe('False while it is prepared or paused: only staff see it'),
  registrable: z.boolean().describe('False to show it without taking sales'),
  archived: z.boolean(),
  visibleForTraders: z.boolean(),
  visibleForConsumers: z.boolean().describe('Consumers may register their own purchases'),
  tiers: setOf(line(50), 100).describe(
    'A partner takes part if `tiers`, `channelIDs` or `partnerIDs` has it, or all are empty',
  ),
  channelIDs: setOf(id, 100),
  budgetMinor: z.int().min(0).max(1e13).nullable().describe('Null for no cap'),
};

const offerShape = {
  id,
  ...offered,
  brand: z.string().describe("The brand's slug"),
  status: campaignStatus.describe("By today's date in UTC. The locator goes by each store's own date."),
  products: z.array(shownProduct),
  questions: z.array(question),
};

export const campaignOffer = z.object(offerShape).meta({ id: 'CampaignOffer' });
export type CampaignOffer = z.infer<typeof campaignOffer>;

export const campaign = z
  .object({
    ...offerShape,
    ...steering,
    partners: z.array(named),
    usage: z
      .object({ sales: z.int().describe('Submitted ones'), usedMinor: z.int(), coupons: z.int(), freeCoupons: z.int() })
      .nullable()
      .describe('For staff only, as are the audience and the budget'),
  })
  .meta({ id: 'Campaign' });
export type Campaign = z.infer<typeof campaign>;

export const campaignsQuery = listQuery(['NAME', 'START', 'END', 'ID'], 'START_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  status: commaList(campaignStatus).optional(),
  kind: z.enum(['SALES', 'SHOWROOM']).optional().describe('With a reward, or without'),
  archived: flag.default(false).describe('The archived campaigns in place of the others'),
  productID: numeric(id).optional(),
});
export type CampaignsQuery = z.infer<typeof campaignsQuery>;

const fields = z
  .strictObject({
    ...offered,
    ...steering,
    questions: questionList,
    partnerIDs: setOf(id, 2000),
    products: z.array(ignoringReadOnly(productFields.partial().required({ id: true }), shownProduct)).max(2000),
    productIDs: z.array(id).max(2000).describe('In place of `products`. Those that stay keep their rewards.'),
  })
  .partial();

export const newCampaign = fields.required({ name: true, startsOn: true });
export type CampaignForm = z.infer<typeof newCampaign>;
export const campaignPatch = ignoringReadOnly(fields, campaign);
export type CampaignPatch = z.infer<typeof campaignPatch>;
