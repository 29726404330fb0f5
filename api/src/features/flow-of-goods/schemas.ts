import { z } from 'zod';
import { brandQuery, calendarDate, id, line, named, numeric } from '../../http/fields.ts';
import { dryRun, PREVIEWED_ROWS, remarkAmong } from '../../http/imports.ts';
import { listQuery } from '../../http/lists.ts';
import { BEYOND_HEADER } from '../../platform/spreadsheets/remarks.ts';

export const MOST_ROWS = 50_000;
export const MOST_UNITS = 10_000_000;
export const LONGEST_NUMBER = 100;

const filters = {
  ...brandQuery.shape,
  from: calendarDate.optional(),
  to: calendarDate.optional().describe('The last day'),
  partnerID: numeric(id).optional(),
  productID: numeric(id).optional(),
};

export const flowFilter = listQuery(
  ['NAME', 'DELIVERED', 'REGISTERED', 'DIFFERENCE', 'SHARE'],
  'DELIVERED_DESC',
).extend(filters);
export const flowQuery = flowFilter.extend({
  groupBy: z.enum(['PRODUCT', 'PARTNER', 'MONTH', 'TOTAL']).default('PRODUCT'),
});
export type FlowQuery = z.infer<typeof flowQuery>;

export const flow = z
  .object({
    id: id
      .nullable()
      .describe("The product's or partner's. Null for a month, and for a distributor that is no partner."),
    name: z
      .string()
      .nullable()
      .describe('A month is written `2026-05`. Null for the total, and for units without a partner.'),
    delivered: z.int(),
    registered: z.int(),
    difference: z.int().describe('Delivered less registered'),
    share: z.number().nullable().describe('Registered divided by delivered'),
  })
  .meta({ id: 'FlowOfGoods' });
export type Flow = z.infer<typeof flow>;

export const goodsDelivery = z
  .object({
    id,
    partner: named,
    product: named,
    deliveredOn: calendarDate,
    deliveryNumber: z.string().nullable(),
    quantity: z.int(),
  })
  .meta({ id: 'GoodsDelivery' });
export type GoodsDelivery = z.infer<typeof goodsDelivery>;

export const deliveriesQuery = listQuery(['DATE', 'PARTNER', 'PRODUCT', 'QUANTITY'], 'DATE_DESC').extend(filters);
export type DeliveriesQuery = z.infer<typeof deliveriesQuery>;

const reference = line(200).optional();
const deliveryLine = z.strictObject({
  partnerID: id.optional().describe('Or `erpnumber`, or `partnerName`'),
  erpnumber: reference,
  partnerName: reference,
  productID: id.optional().describe('Or `articleNumber`, `ean` or `productName`'),
  articleNumber: reference,
  ean: reference,
  productName: reference,
  quantity: z.int().min(-MOST_UNITS).max(MOST_UNITS).describe('Below zero for a return'),
  deliveredOn: calendarDate,
  deliveryNumber: line(LONGEST_NUMBER).optional(),
});
export type Field = keyof z.infer<typeof deliveryLine>;
export const FIELDS = deliveryLine.keyof().options;
export const deliveryLines = z.strictObject({ deliveries: z.array(deliveryLine).min(1).max(5000) });
export type DeliveryLines = z.infer<typeof deliveryLines>;

export const importQuery = brandQuery.extend({
  dryRun,
});

/** Each continues the sentence `Quantity "abc" …`. */
export const REMARKS = {
  unknown_partner: 'names no partner of the brand',
  partner_ambiguous: 'fits several partners. Use the ERP number',
  unknown_product: 'names no product of the brand',
  product_ambiguous: 'fits several products. Use the article number',
  digits_lost: 'has lost digits in a spreadsheet program. Format the column as text and enter the values again',
  invalid_quantity: 'is not a whole number of up to ten million',
  quantity_ambiguous: 'may have a decimal mark or a thousands separator. Write it without either',
  not_a_date: 'is not a date such as 2030-12-31',
  date_order_unclear: 'may have the day or the month first. Write it as year-month-day',
  too_long: `is longer than ${LONGEST_NUMBER} characters`,
  extra_cells: BEYOND_HEADER,
  added_up: 'was added to an earlier row with the same partner, product, day and delivery number',
};
export type RemarkCode = keyof typeof REMARKS;

const remark = remarkAmong(REMARKS)
  .extend({ row: z.int().describe('As a spreadsheet program shows it. In JSON, the first delivery is row 1.') })
  .meta({ id: 'GoodsDeliveryRemark' });
export type Remark = z.infer<typeof remark>;

export const importReport = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    rejected: z.array(remark),
    warnings: z.array(remark),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
    preview: z
      .array(goodsDelivery.omit({ id: true }).extend({ row: z.int() }))
      .describe(`The first ${PREVIEWED_ROWS} deliveries that change something`),
  })
  .meta({ id: 'GoodsDeliveryReport' });
export type ImportReport = z.infer<typeof importReport>;
