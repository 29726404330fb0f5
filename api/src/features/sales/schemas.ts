import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  id,
  instant,
  instantWithOffset,
  line,
  named,
  numeric,
  paragraph,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { attachment } from '../attachments/attachments.ts';
import { BENEFICIARIES, REWARDS, SALE_DOCUMENTS, SALE_POINTS } from '../campaigns/tables.ts';
import { consumer, shownAddress } from '../consumers/schemas.ts';
import { answers } from '../questions/questions.ts';
import { PARTS, STEPS } from './completion.ts';
import { SALE_STATUSES, STAGES } from './statuses.ts';
import { CHECKS, SALE_SOURCES } from './tables.ts';

const text = z.string().nullable();
export const saleStatus = z.enum(SALE_STATUSES).meta({ id: 'SaleStatus' });
export const saleStage = z.enum(STAGES).meta({ id: 'SaleStage' });

const item = z.object({
  productID: id,
  name: z.string(),
  quantity: z.int(),
  serialnumber: text,
  imei: text,
  ean: text,
  coupon: text,
  amountMinor: z.int().describe('Per piece'),
  gift: text,
});

const check = z.object({
  code: z.enum(CHECKS),
  passed: z.boolean(),
  saleIDs: z.array(id).describe('For staff: the other sales with the same number or invoice'),
});

const summary = {
  id,
  externalID: text,
  brand: z.string(),
  campaign: named,
  partner: named.nullable().describe('Null if the consumer registered it'),
  source: z.enum(SALE_SOURCES),
  stage: saleStage,
  status: saleStatus.nullable().describe('For staff only'),
  statusReason: text.describe('What is needed, or why it was declined. Staff also see their own notes.'),
  nextStatuses: z.array(saleStatus).describe('Where the caller, as a reviewer, can move it'),
  purchaseDate: calendarDate.nullable(),
  invoiceNumber: text,
  orderNumber: text,
  storeID: id.nullable(),
  storeName: text,
  seller: named.nullable(),
  salePoint: z.enum(SALE_POINTS).nullable(),
  consumerName: text,
  products: z.array(item),
  reward: z.enum(REWARDS),
  beneficiary: z.enum(BENEFICIARIES),
  rewardMinor: z.int().describe('The cashback, or the value of another reward. Frozen at submission.'),
  currency: z.string(),
  shippingAddress: z.object({ name1: z.string(), name2: text, address: shownAddress }).nullable(),
  shipment: z.object({ carrier: z.string(), trackingNumber: text, trackingUrl: text, shippedAt: instant }).nullable(),
  failedChecks: z.array(z.enum(CHECKS)),
  version: z.int(),
  createdAt: instant,
  updatedAt: instant,
  submittedAt: instant.nullable(),
  approvedAt: instant.nullable(),
};

export const saleSummary = z.object(summary).meta({ id: 'SaleSummary' });
export type SaleSummary = z.infer<typeof saleSummary>;

export const sale = z
  .object({
    ...summary,
    editable: z.boolean().describe('Whether the caller can change and submit it'),
    cancellable: z.boolean().describe('Whether the caller can withdraw it'),
    steps: z.array(z.enum(STEPS)).describe('The steps that its campaign needs, in order'),
    missing: z
      .array(z.object({ step: z.enum(STEPS), part: z.enum(PARTS) }))
      .describe('What stands in the way of submitting'),
    missingDocuments: z.array(z.enum(SALE_DOCUMENTS)),
    consumer: consumer.nullable(),
    bankAccount: z.object({ owner: z.string(), maskedIban: z.string(), bic: text }).nullable(),
    answers,
    files: z.array(attachment),
    distanceKm: z.int().nullable().describe("Set if the consumer lives further from the store than the brand's limit"),
    stationarySaleConfirmed: z.boolean(),
    termsAcceptedAt: instant.nullable(),
    newsletter: z.boolean().describe('Whether the consumer asked for it'),
    checks: z.array(check).describe('As of the last submission. For a draft: as they would turn out now.'),
    couponCode: text.describe('The reward, once it is granted'),
    warrantyUntil: calendarDate.nullable(),
  })
  .meta({ id: 'Sale' });
export type Sale = z.infer<typeof sale>;

export const dryRunAnswer = saleSummary
  .pick({ stage: true, rewardMinor: true, currency: true, failedChecks: true })
  .extend({ dryRun: z.literal(true) });

export const salesQuery = listQuery(['ID', 'SUBMITTED', 'UPDATED', 'PURCHASE', 'REWARD'], 'ID_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  stage: commaList(z.enum(STAGES)).optional(),
  status: commaList(z.enum(SALE_STATUSES)).optional().describe('For staff only'),
  reward: commaList(z.enum(REWARDS)).optional(),
  failedCheck: z.enum(CHECKS).optional(),
  campaignID: numeric(id).optional(),
  partnerID: numeric(id).optional(),
  storeID: numeric(id).optional(),
  sellerID: numeric(id).optional(),
  consumerID: numeric(id).optional(),
  productID: numeric(id).optional(),
  externalID: line(100).optional(),
  purchasedFrom: calendarDate.optional(),
  purchasedTo: calendarDate.optional(),
  updatedSince: instantWithOffset.optional(),
});
export type SalesQuery = z.infer<typeof salesQuery>;

export const historyEntry = z
  .object({
    stage: saleStage,
    status: saleStatus.nullable().describe('For staff only; others see just the changes of stage'),
    reason: text,
    author: text.describe('For staff only. Null for the automatic checks.'),
    createdAt: instant,
  })
  .meta({ id: 'SaleMove' });
export type HistoryEntry = z.infer<typeof historyEntry>;

export const reason = paragraph(2000).nullish();

export const move = z.strictObject({
  status: z.enum(SALE_STATUSES),
  reason: reason.describe('Needed to ask for data, decline, cancel or force. The registrant reads all but the last.'),
});
export type Move = z.infer<typeof move>;

export const shipmentInput = z.strictObject({
  carrier: line(100).min(1),
  trackingNumber: line(100).nullish(),
  trackingUrl: z
    .url({ protocol: /^https?$/ })
    .max(500)
    .nullish(),
});
export type ShipmentInput = z.infer<typeof shipmentInput>;
