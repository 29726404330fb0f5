import { z } from 'zod';
import {
  brandQuery,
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
import { consumer, consumerInput, isReferenceOnly } from '../consumers/schemas.ts';
import { reason } from '../projects/schemas.ts';
import { KINDS, STATUSES } from './tables.ts';

const MOST_SWAPS = 500;

const kind = z.enum(KINDS);
const status = z.enum(STATUSES);
const serial = line(100).min(1);

export const projectRequest = z
  .object({
    id,
    kind,
    status: status.describe('`OBSOLETE`: the project was reversed or deleted first'),
    project: named.nullable().describe("Null if a dispute's draft was deleted"),
    installer: named,
    reason: z.string(),
    answer: z.string().nullable().describe("The reviewer's words"),
    author: z.string(),
    closedBy: z.string().nullable(),
    createdAt: instant,
    updatedAt: instant,
    closedAt: instant.nullable(),
  })
  .meta({ id: 'ProjectRequest' });
export type ProjectRequest = z.infer<typeof projectRequest>;

const swappedPanel = z
  .object({
    serialnumber: z.string(),
    productID: id,
    model: z.string(),
    verified: z.boolean().describe('A delivery had the serial when the request was made'),
  })
  .meta({ id: 'SwappedPanel' });

const otherProject = z.object({
  id,
  serials: z.array(z.string()).describe('Those of the disputed ones that it had registered'),
  wouldBeEmpty: z.boolean().describe('Upholding the open dispute would take all its panels, and so reverse it'),
});

export const requestDetails = projectRequest
  .extend({
    panels: z.array(z.object({ from: swappedPanel, to: swappedPanel })).describe('Of a serial change or replacement'),
    consumer: consumer.nullable().describe('The new owner'),
    disputedSerials: z.array(z.string()),
    registerIfUpheld: z.boolean(),
    otherProjects: z.array(otherProject).describe('Of a dispute. Empty for all but reviewers.'),
    obstacle: z
      .object({ code: z.string(), detail: z.string() })
      .nullable()
      .describe('The problem that approving the open request would meet now'),
    files: z.array(attachment),
  })
  .meta({ id: 'ProjectRequestDetails' });
export type RequestDetails = z.infer<typeof requestDetails>;

const swapForm = z.strictObject({
  serialnumber: serial.describe('As the project has it'),
  newSerialnumber: serial,
  productID: id.optional().describe("The model, if no delivery has the new serial. Default: the old panel's."),
  model: line(200).min(1).optional().describe('Instead of `productID`: a name or article number'),
});
export type SwapForm = z.infer<typeof swapForm>;

const newOwner = consumerInput
  .refine((input) => !input.consumerID || isReferenceOnly(input), 'Give either details or a consumerID')
  .describe("A new consumer, or `consumerID` alone for one of the installer's");

const common = z.strictObject({ projectID: id, reason: paragraph(1000).min(1) });
const swapping = common.extend({ panels: z.array(swapForm).min(1).max(MOST_SWAPS) });

export const newRequest = z.discriminatedUnion('kind', [
  swapping.extend({ kind: z.literal('SERIAL_CHANGE').describe('A typing error. The old serial becomes free.') }),
  swapping.extend({ kind: z.literal('PANEL_REPLACEMENT').describe('The old serial can never be registered again') }),
  common.extend({ kind: z.literal('OWNER_CHANGE'), consumer: newOwner }),
  common.extend({ kind: z.literal('REVERSAL') }),
  common.extend({
    kind: z.literal('DISPUTE').describe("Of a draft's serials that another project has registered"),
    registerIfUpheld: z.boolean().default(false).describe('Register the draft with the decision, if it is complete'),
  }),
]);
export type NewRequest = z.infer<typeof newRequest>;

export const approval = z.strictObject({
  answer: reason.optional(),
  reverseProjectIDs: z
    .array(id)
    .max(200)
    .default([])
    .describe("Those of a dispute's other projects to reverse, although they would keep some panels"),
});
export type Approval = z.infer<typeof approval>;

export const rejection = z.strictObject({ answer: reason });

export const requestsQuery = listQuery(['CREATED', 'UPDATED', 'ID'], 'CREATED_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's."),
  status: commaList(status).optional(),
  kind: commaList(kind).optional(),
  projectID: numeric(id).optional(),
  installerID: numeric(id).optional(),
  updatedSince: instantWithOffset.optional(),
});
export type RequestsQuery = z.infer<typeof requestsQuery>;
