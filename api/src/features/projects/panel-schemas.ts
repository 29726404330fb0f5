import { z } from 'zod';
import { flag, id, line, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';

export const MOST_PANELS = 50_000;

const number = line(100).min(1);

/** The numbers under which panels were delivered. */
export const deliveryNumbers = {
  serialnumber: number.optional(),
  palletnumber: number.optional(),
  erp_shipping_nr: number.optional().describe('The delivery number'),
  erp_order_nr: number.optional().describe('The order number'),
};

export const panelRequest = z
  .strictObject({
    ...deliveryNumbers,
    ean: line(20).min(1).optional(),
    model: line(200).min(1).optional().describe("A product's name or article number"),
    productID: id.optional(),
    quantity: z.int().min(1).max(10_000).optional().describe('For panels without serials'),
    rowNr: z.int().optional().describe("The caller's own mark, given back with the result"),
  })
  .refine(
    (panel) =>
      panel.serialnumber ?? panel.palletnumber ?? panel.erp_shipping_nr ?? panel.erp_order_nr ?? panel.quantity,
    {
      error: 'Give a serial, a pallet, delivery or order number, or a model with a quantity',
      path: ['serialnumber'],
      params: { code: 'required' },
    },
  )
  .refine(({ serialnumber, quantity = 1 }) => !serialnumber || quantity === 1, {
    error: 'A serial number is one panel',
    path: ['quantity'],
    params: { code: 'quantity_with_serial' },
  })
  .meta({
    id: 'PanelRequest',
    description:
      'One panel by `serialnumber`, with its model if no delivery has it; or all that were delivered under a number; or a `quantity` of one model',
  });
export type PanelRequest = z.infer<typeof panelRequest>;

export const panelRequests = z.array(panelRequest).max(MOST_PANELS);

const panelSelector = z
  .strictObject({
    ...deliveryNumbers,
    productID: id.optional(),
    withoutSerial: z.boolean().optional(),
    taken: z.boolean().optional().describe('Registered in another project'),
  })
  .refine((selector) => Object.keys(selector).length > 0, 'Say which panels');
export type PanelSelector = z.infer<typeof panelSelector>;

export const panelChange = z.strictObject({
  remove: z.array(panelSelector).max(1000).default([]).describe('Each removes the panels that fit all its fields'),
  add: panelRequests.default([]),
  scanned: z.boolean().optional().describe("Makes a draft's source `SCANNER`"),
});
export type PanelChange = z.infer<typeof panelChange>;

export const REFUSALS = ['NEEDS_MODEL', 'UNKNOWN_MODEL', 'NOT_DELIVERED', 'SHORTENED_NUMBER'] as const;
export type Refusal = (typeof REFUSALS)[number];

export const panelResult = z
  .object({
    rowNr: z.int().describe('As given; else the position in `add`, from 1'),
    outcome: z.enum(['ADDED', 'REPEATED', ...REFUSALS]).describe('`REPEATED`: the project has them already'),
    serialnumber: z.string().nullable().describe('As stored, for a single panel'),
    model: z.string().nullable(),
    added: z.int(),
    unverified: z.int().describe('Of those added: no delivery has them'),
    taken: z.int().describe('Of those added: registered in another project'),
    removedPrefix: z.string().nullable(),
  })
  .meta({ id: 'PanelResult' });
export type PanelResult = z.infer<typeof panelResult>;

const text = z.string().nullable();
const measure = z.number().nullable();

export const projectPanel = z
  .object({
    serialnumber: text.describe('Null for panels that were entered by model and count'),
    quantity: z.int(),
    productID: id,
    model: z.string(),
    ean: text,
    watts: z.int().nullable(),
    verified: z.boolean().describe('A delivery has the serial'),
    taken: z.boolean().describe('Registered in another project'),
    erp_order_nr: text,
    erp_shipping_nr: text,
    palletnumber: text,
    pmax: measure,
    vpm: measure,
    ipm: measure,
  })
  .meta({ id: 'ProjectPanel' });
export type ProjectPanel = z.infer<typeof projectPanel>;

export const panelsQuery = listQuery(['ADDED', 'SERIAL'], 'ADDED_ASC').extend({
  ...deliveryNumbers,
  productID: numeric(id).optional(),
  verified: flag.optional(),
  taken: flag.optional(),
});
export type PanelsQuery = z.infer<typeof panelsQuery>;

export const panelGroup = z
  .object({
    productID: id,
    model: z.string(),
    family: text,
    watts: z.int().nullable(),
    erp_order_nr: text,
    erp_shipping_nr: text,
    palletnumber: text,
    quantity: z.int(),
    withoutSerial: z.int(),
    unverified: z.int(),
    taken: z.int(),
  })
  .meta({ id: 'PanelGroup' });
export type PanelGroup = z.infer<typeof panelGroup>;
