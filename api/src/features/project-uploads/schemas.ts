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
import { fileQuery, fileReport } from '../../http/imports.ts';
import { listQuery } from '../../http/lists.ts';
import { FIELDS } from './columns.ts';
import { remark } from './remarks.ts';

export const UPLOAD_LIMITS = { megabytes: 20, rows: 25_000, rowsAtOnce: 1000, days: 30 };

const status = z.enum(['CHECKING', 'CHECKED', 'REGISTERING', 'DONE', 'STOPPED']);
const outcome = z.enum(['PENDING', 'READY', 'REGISTERED', 'SKIPPED', 'REJECTED']);
const dateOrder = z.enum(['DAY_FIRST', 'MONTH_FIRST']).describe('For dates such as 03/04/2025');
const { map } = fileQuery(FIELDS).shape;

export const newUploadQuery = brandQuery.extend({
  name: line(255).min(1).default('projects').describe('Shown in the history'),
  installerID: numeric(id).optional().describe("For rows that name none. Default: the caller's company."),
  distributorID: numeric(id).optional().describe("For rows that name none. Default: the installer's default."),
  dateOrder: dateOrder.optional(),
  pastProjects: flag.default(false).describe('Staff only. They send no mail and earn no coins.'),
  map,
});
export type NewUpload = z.infer<typeof newUploadQuery>;

export const uploadPatch = z.strictObject({
  installerID: id.nullish(),
  distributorID: id.nullish(),
  dateOrder: dateOrder.nullish(),
  map,
});
export type UploadPatch = z.infer<typeof uploadPatch>;

const layout = fileReport.pick({ headers: true, columns: true, unusedColumns: true, skippedSheets: true });
export type Layout = z.infer<typeof layout>;

export const listedUpload = z.object({
  id,
  brand: z.string(),
  name: z.string(),
  status: status.describe('A `CHECKED` upload is a preview, and waits to be registered'),
  stopReason: z.enum(['PERMISSION_LOST', 'INTERRUPTED']).nullable(),
  author: z.string(),
  installer: named.nullable(),
  distributor: named.nullable(),
  dateOrder: dateOrder.nullable(),
  pastProjects: z.boolean(),
  rowCount: z.int(),
  counts: z
    .object({ pending: z.int(), ready: z.int(), registered: z.int(), skipped: z.int(), rejected: z.int() })
    .describe('Rows by their outcome so far'),
  needsDateOrder: z.boolean().describe('Rows are rejected until `dateOrder` is given'),
  createdAt: instant,
  expiresAt: instant.describe('When the upload and its rows are deleted. Its projects stay.'),
});
export type ListedUpload = z.infer<typeof listedUpload>;

export const projectUpload = listedUpload.extend(layout.shape).meta({ id: 'ProjectUpload' });
export type ProjectUpload = z.infer<typeof projectUpload>;

export const uploadsQuery = listQuery(['ID', 'NAME'], 'ID_DESC').extend({
  ...brandQuery.shape,
  status: commaList(status).optional(),
});
export type UploadsQuery = z.infer<typeof uploadsQuery>;

const summary = z.object({
  name: z.string().nullable(),
  installationDate: calendarDate.nullable(),
  panelCount: z.int().nullable(),
  systemSize: z.number().nullable().describe('In kWp'),
});
export type Summary = z.infer<typeof summary>;

export const uploadedRow = z
  .object({
    row: z.int().describe('As a spreadsheet program shows it'),
    outcome: outcome.describe('`SKIPPED`: the project is there already'),
    ...summary.shape,
    projectID: id.nullable(),
    remarks: z.array(remark).describe('Why it is rejected or skipped; for other rows, warnings'),
    explanation: z.string().describe('The remarks in words'),
  })
  .meta({ id: 'ProjectUploadRow' });
export type UploadedRow = z.infer<typeof uploadedRow>;

export const rowsQuery = listQuery(['ROW'], 'ROW_ASC').extend({
  language: language.default('en'),
  outcome: commaList(outcome).optional(),
  withRemarks: flag.optional(),
});
export type RowsQuery = z.infer<typeof rowsQuery>;
