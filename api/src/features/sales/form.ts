import { luhnChecksumValidate } from 'stdnum/lib/cjs/util/checksum.js';
import { z } from 'zod';
import { calendarDate, id, line } from '../../http/fields.ts';
import { bankDetailsInput } from '../bank-accounts/bank-details.ts';
import { SALE_POINTS } from '../campaigns/tables.ts';
import { validEan } from '../catalog/ean.ts';
import { consumerInput, postalAddress } from '../consumers/schemas.ts';
import { answers } from '../questions/questions.ts';

const MOST_LINES = 200;

const digits = line(40).overwrite((text) => text.normalize('NFKC').replace(/[\s./-]/g, ''));

const imei = digits.refine((text) => /^\d{15}$/.test(text) && luhnChecksumValidate(text), {
  error: 'Must be an IMEI of 15 digits with the right check digit',
  params: { code: 'invalid_imei' },
});

const ean = digits.refine(validEan, {
  error: 'Must be an EAN with the right check digit',
  params: { code: 'invalid_ean' },
});

const itemInput = z.strictObject({
  productID: id.optional().describe('Or name the product by `ean` or `articleNumber`'),
  articleNumber: line(100).nullish(),
  quantity: z.int().min(1).max(10_000).default(1).describe('1 if the campaign asks for a serial, IMEI or coupon'),
  serialnumber: line(100).nullish(),
  imei: imei.nullish(),
  ean: ean.nullish(),
  coupon: line(64).nullish(),
});
export type ItemInput = z.infer<typeof itemInput>;

export const salePatch = z
  .strictObject({
    externalID: line(100).min(1).nullable().describe("Your own id, unique among the partner's sales"),
    purchaseDate: calendarDate.nullable(),
    invoiceNumber: line(100).nullable(),
    orderNumber: line(100).nullable(),
    storeID: id.nullable(),
    storeName: line(200).nullable().describe('For a consumer who bought at a shop that is not listed'),
    sellerID: id.nullable(),
    salePoint: z.enum(SALE_POINTS).nullable(),
    products: z.array(itemInput).max(MOST_LINES).describe('Replaces the list'),
    consumer: consumerInput.nullable(),
    shippingAddress: z
      .strictObject({ name1: line(200).min(1), name2: line(200).nullish(), address: postalAddress })
      .nullable()
      .describe("Of a gift. Default, if the gift is the consumer's: their address."),
    bankAccount: bankDetailsInput.nullable().describe("For a consumer's cashback"),
    answers,
    stationarySaleConfirmed: z
      .boolean()
      .describe('The consumer was advised in the store, though they live far from it'),
    termsAccepted: z.boolean(),
    newsletter: z.boolean().describe('On submission, the consumer is mailed a link that confirms a subscription'),
  })
  .partial();
export type SalePatch = z.infer<typeof salePatch>;

export const saleForm = salePatch.extend({
  campaignID: id,
  partnerID: id.optional().describe('Staff name the partner whose sale it is'),
});
export type SaleForm = z.infer<typeof saleForm>;
