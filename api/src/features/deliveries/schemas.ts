import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  flag,
  id,
  instant,
  instantWithOffset,
  line,
  named,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { projectStatus } from '../projects/schemas.ts';
import { LONGEST_NUMBER } from './panel-lines.ts';

const text = z.string().nullable();

export const delivery = z
  .object({
    id,
    orderNumber: text,
    deliveryNumber: text,
    deliveredOn: calendarDate.nullable(),
    distributor: named.nullable().describe("Null for the brand's own"),
    palletCount: z.int().describe('Pallets with a number'),
    panelCount: z.int(),
    registeredCount: z.int().describe('Panels in a registered project'),
    updatedAt: instant,
  })
  .meta({ id: 'Delivery' });
export type Delivery = z.infer<typeof delivery>;

export const deliveriesQuery = listQuery(['DELIVERY', 'ORDER', 'DATE', 'UPDATED', 'ID'], 'UPDATED_DESC').extend({
  ...brandQuery.shape,
  distributorID: numeric(id).optional(),
  deliveredFrom: calendarDate.optional(),
  deliveredTo: calendarDate.optional(),
  updatedSince: instantWithOffset.optional().describe('Those whose panels changed then or later'),
});
export type DeliveriesQuery = z.infer<typeof deliveriesQuery>;

export const flashPanel = z
  .object({
    serialNumber: z.string(),
    orderNumber: text,
    deliveryNumber: text,
    palletNumber: text,
    deliveredOn: calendarDate.nullable(),
    model: z.string(),
    ean: text,
    pmax: z.number().nullable().describe('In watts'),
    vpm: z.number().nullable().describe('In volts'),
    ipm: z.number().nullable().describe('In amperes'),
    productID: id,
    registered: z.boolean().describe('Whether a registered project has it'),
    projectID: id.nullable().describe('That project, if the caller may see it'),
  })
  .meta({ id: 'FlashPanel' });
export type FlashPanel = z.infer<typeof flashPanel>;

const number = line(LONGEST_NUMBER).nullish();

const numbers = z.strictObject({
  serialNumber: number.describe('If no panel has it, it is taken for a pallet number'),
  palletNr: number,
  shippingERP: number.describe('The delivery number'),
  orderERP: number.describe('The order number'),
});
export type Numbers = z.infer<typeof numbers>;

export const deliverySearch = numbers
  .extend({ salesOrgBrandID: id.nullish().describe("A brand's id, instead of `brand`") })
  .meta({ id: 'DeliverySearch' });
export type DeliverySearch = z.infer<typeof deliverySearch>;

export const treeQuery = brandQuery.extend({
  fetchChildren: flag.default(false).describe('Give every level, down to the panels'),
});

export const treeNode = z
  .object({
    type: z.enum(['ORDER', 'DELIVERY', 'PALLET', 'PANEL']),
    number: z.string(),
    childrenSize: z.int(),
    leafSize: z.int().describe('The panels that were found in it'),
    childrenRequest: deliverySearch.describe('The search that finds just these panels'),
    get children() {
      return z.array(treeNode);
    },
    panel: flashPanel.optional(),
  })
  .meta({ id: 'DeliveryNode' });
export type TreeNode = z.infer<typeof treeNode>;

export const panelsQuery = listQuery(['SERIAL', 'PALLET', 'PMAX'], 'SERIAL_ASC').extend({
  ...brandQuery.shape,
  ...numbers.shape,
  deliveryID: numeric(id).optional().describe('For staff, and for the distributor whose delivery it is'),
});
export type PanelsQuery = z.infer<typeof panelsQuery>;

export const panelRemoval = z.strictObject({ serialNumbers: z.array(line(LONGEST_NUMBER).min(1)).min(1).max(1000) });

export const duplicatedSerial = z
  .object({
    serialNumber: z.string(),
    projects: z.array(named.extend({ status: projectStatus, installer: named })),
  })
  .meta({ id: 'DuplicatedSerial' });
export type DuplicatedSerial = z.infer<typeof duplicatedSerial>;

export const duplicatesQuery = listQuery(['SERIAL', 'PROJECTS'], 'SERIAL_ASC').extend({
  ...brandQuery.shape,
  withoutReversed: flag.optional().describe('Leave out reversed projects'),
});
export type DuplicatesQuery = z.infer<typeof duplicatesQuery>;
