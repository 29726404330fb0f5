import { z } from 'zod';
import { calendarDate, id, line, numeric } from '../../http/fields.ts';
import { dryRunQuery, fileQuery, fileReport, outcomes, PREVIEWED_ROWS } from '../../http/imports.ts';
import { FIELDS } from './headers.ts';
import { FLASH_RANGES, LONGEST_NUMBER } from './panel-lines.ts';
import { flashPanel } from './schemas.ts';

export const MOST_SENT_PANELS = 20_000;

const forDistributor = {
  distributorID: numeric(id).optional().describe("For staff: whose deliveries these are. Default: the brand's own."),
};
export const importQuery = fileQuery(FIELDS).extend(forDistributor);
export const sendQuery = dryRunQuery.extend(forDistributor);

export const importReport = fileReport
  .extend({
    preview: z
      .array(
        flashPanel
          .pick({ serialNumber: true, model: true, orderNumber: true, deliveryNumber: true, palletNumber: true })
          .extend(flashPanel.pick({ deliveredOn: true, pmax: true, vpm: true, ipm: true }).shape)
          .extend({ row: z.int() }),
      )
      .describe(`The first ${PREVIEWED_ROWS} rows that change something, with what the panel then has`),
  })
  .meta({ id: 'DeliveryImportReport' });
export type ImportReport = z.infer<typeof importReport>;

const number = line(LONGEST_NUMBER).min(1);
const measured = ({ least, most }: { least: number; most: number }) => z.number().min(least).max(most).nullish();

const sentPanel = z.strictObject({
  serialNumber: number,
  ean: number.nullish(),
  model: line(200).min(1).nullish().describe('A name or article number. A new panel needs this or `ean`.'),
  pmax: measured(FLASH_RANGES.pmax).describe('In watts'),
  vpm: measured(FLASH_RANGES.vpm).describe('In volts'),
  ipm: measured(FLASH_RANGES.ipm).describe('In amperes'),
});

const sentDelivery = z.strictObject({
  orderNumber: number.nullish(),
  deliveryNumber: number.nullish(),
  deliveredOn: calendarDate.nullish(),
  pallets: z.array(z.strictObject({ palletNumber: number.nullish(), panels: z.array(sentPanel).min(1) })).min(1),
});

export const sentDeliveries = z.strictObject({ deliveries: z.array(sentDelivery).min(1) });
export type SentDeliveries = z.infer<typeof sentDeliveries>;

const panelRemark = z.object({
  pointer: z.string().describe('The panel in the request'),
  serialNumber: z.string(),
  code: z.string(),
  reason: z.string(),
});

export const sendReport = z
  .object({ ...outcomes, rejected: z.array(panelRemark), warnings: z.array(panelRemark) })
  .meta({ id: 'DeliveriesReport' });
export type SendReport = z.infer<typeof sendReport>;
