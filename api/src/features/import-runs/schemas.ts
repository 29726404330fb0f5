import { z } from 'zod';
import { brandQuery, country, flag, id, instant, languageQuery, line, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { FIELDS } from '../store-import/headers.ts';
import { FINDING_KINDS } from '../store-import/plan.ts';

const field = z.enum(FIELDS).meta({ id: 'StoreField' });

export const mapping = z
  .partialRecord(
    field,
    z
      .string()
      .max(1000)
      .regex(/^[^\0\p{Cs}]*$/u),
  )
  .describe("Each field's column, by header or letter. An empty text leaves a field out; others are found by header.");

export const listUrl = line(2000).min(1).describe("An `http` or `https` address, or a Google Sheet's link");

export const downloadQuery = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });

const fileSurvey = z.object({
  rows: z.int(),
  columns: z.array(
    z.object({
      letter: z.string(),
      header: z.string(),
      key: z.string().describe('What names this column in a `mapping`'),
      samples: z.array(z.string()),
      field: field.nullable().describe('What its header was taken for'),
    }),
  ),
});
export type FileSurvey = z.infer<typeof fileSurvey>;

export const storeFile = z
  .object({
    id,
    name: z.string(),
    url: z.string().nullable(),
    size: z.int().describe('In bytes'),
    expiresAt: instant,
    ...fileSurvey.shape,
  })
  .meta({ id: 'StoreFile' });
export type StoreFileResource = z.infer<typeof storeFile>;

export const importOptions = {
  mapping,
  country: country.nullable().describe('The country of rows that name none'),
  sync: z.boolean().describe("Hide the imported stores of the file's countries that it no longer has"),
};

export const newImport = z.strictObject({
  fileID: id,
  mapping: mapping.default({}),
  country: importOptions.country.default(null),
  sync: importOptions.sync.default(false),
  force: z.boolean().default(false).describe('Let `sync` hide more than 10% of the stores'),
  dryRun: z.boolean().default(false).describe('A preview: report what would happen, and change no store'),
});
export type NewImport = z.infer<typeof newImport>;

const result = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  removed: z.int().describe('Stores that `sync` hides'),
  rejected: z.int(),
  warnings: z.int(),
  needsForce: z.boolean().describe('Whether `sync` hides more than 10% of the stores'),
});
export type Result = z.infer<typeof result>;

export const storeImport = z
  .object({
    id,
    name: z.string().describe("The file's or the saved import's"),
    brand: z.string(),
    source: z.enum(['FILE', 'SAVED_IMPORT', 'COMMAND']),
    status: z.enum(['QUEUED', 'RUNNING', 'DONE', 'FAILED']),
    createdAt: instant,
    finishedAt: instant.nullable(),
    user: named.nullable().describe('Null for the schedule and the command'),
    savedImportID: id.nullable(),
    fileID: id.nullable().describe('Null once the file has expired'),
    ...importOptions,
    country: z.string().nullable(),
    force: z.boolean(),
    dryRun: z.boolean(),
    progress: z
      .object({ step: z.enum(['READING', 'CHECKING', 'PLACING', 'SAVING']), done: z.int(), total: z.int() })
      .nullable(),
    result: result.nullable().describe('Known once every row is checked, before the stores are saved'),
    failure: z.object({ code: z.string().describe('As of a problem'), detail: z.string() }).nullable(),
  })
  .meta({ id: 'StoreImport' });
export type StoreImport = z.infer<typeof storeImport>;

export const importsQuery = listQuery(['ID', 'NAME'], 'ID_DESC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
  status: storeImport.shape.status.optional(),
  savedImportID: numeric(id).optional(),
  dryRun: flag.default(false).describe('List the previews instead'),
});
export type ImportsQuery = z.infer<typeof importsQuery>;

export const remark = z
  .object({
    row: z.int().nullable().describe('As a spreadsheet program shows it. Null for a store that the file lacks.'),
    kind: z.enum(FINDING_KINDS),
    code: z.string().describe('Stable, for programs'),
    reason: z.string().describe('In the `language` asked for'),
  })
  .meta({ id: 'ImportRemark' });
export type RemarkResource = z.infer<typeof remark>;

export const remarksQuery = listQuery(['ROW'], 'ROW_ASC')
  .omit({ q: true })
  .extend({ ...languageQuery.shape, kind: remark.shape.kind.optional() });
export type RemarksQuery = z.infer<typeof remarksQuery>;

export const pin = z
  .object({
    row: z.int().nullable(),
    name: z.string(),
    lat: z.number(),
    lng: z.number(),
    outcome: z.enum(['CREATED', 'UPDATED', 'UNCHANGED', 'REMOVED']),
    hasWarning: z.boolean(),
  })
  .meta({ id: 'ImportPin' });
export type Pin = z.infer<typeof pin>;
