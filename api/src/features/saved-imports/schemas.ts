import { IANAZone } from 'luxon';
import { z } from 'zod';
import { brandQuery, email, id, ignoringReadOnly, instant, language, line } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { importOptions, listUrl, storeImport } from '../import-runs/schemas.ts';

const fields = z.strictObject({
  name: line(100).min(1),
  url: listUrl,
  ...importOptions,
  frequency: z.enum(['DAILY', 'WEEKLY']),
  dayOfWeek: z.int().min(0).max(6).describe('For `WEEKLY`. Sunday is 0.'),
  hour: z.int().min(0).max(23),
  timeZone: line(100).refine(IANAZone.isValidZone, 'Must be a time zone such as Europe/Berlin'),
  recipients: z.array(email).max(20).describe('Who is mailed the report of each run'),
  language: language.describe("The report's language"),
  enabled: z.boolean().describe('Whether it runs by its schedule'),
});
export type SavedImportFields = z.infer<typeof fields>;

export const savedImport = z
  .object({
    id,
    brand: z.string(),
    ...fields.shape,
    country: z.string().nullable(),
    recipients: z.array(z.string()),
    nextRunAt: instant.nullable(),
    lastRun: z.object({ id, status: storeImport.shape.status, createdAt: instant }).nullable(),
  })
  .meta({ id: 'SavedImport' });
export type SavedImportResource = z.infer<typeof savedImport>;

const { shape } = fields;

export const newSavedImport = ignoringReadOnly(
  fields.extend({
    mapping: shape.mapping.default({}),
    country: shape.country.default(null),
    sync: shape.sync.default(false),
    dayOfWeek: shape.dayOfWeek.default(1),
    timeZone: shape.timeZone.default('UTC'),
    recipients: shape.recipients.default([]),
    language: shape.language.default('en'),
    enabled: shape.enabled.default(true),
  }),
  savedImport,
);

export const savedImportPatch = ignoringReadOnly(fields.partial(), savedImport);

export const savedImportsQuery = listQuery(['NAME', 'NEXT_RUN', 'ID'], 'NAME_ASC').extend({
  brand: brandQuery.shape.brand.describe("A brand's slug. Default: all of the caller's brands."),
});
export type SavedImportsQuery = z.infer<typeof savedImportsQuery>;
