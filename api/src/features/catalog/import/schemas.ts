import { z } from 'zod';
import { language } from '../../../http/fields.ts';
import { dryRun, PREVIEWED_ROWS } from '../../../http/imports.ts';
import { catalogQuery } from '../product-schemas.ts';
import { FIELDS } from './headers.ts';
import { REMARK_CODES } from './remarks.ts';

export const importQuery = catalogQuery.extend({
  language: language.default('en').describe('The language of the names of new classes'),
  dryRun,
});
export type ImportOptions = Omit<z.infer<typeof importQuery>, 'brand'>;

const remark = z
  .object({
    row: z.int().describe('As a spreadsheet program shows it'),
    code: z.enum(REMARK_CODES),
    column: z.string(),
    value: z.string(),
    otherRow: z.int().nullable(),
    reason: z.string(),
  })
  .meta({ id: 'ProductImportRemark' });

export const importReport = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    rejected: z.array(remark).describe('A row may have several'),
    warnings: z.array(remark),
    newClasses: z.array(z.string()),
    columns: z.array(z.object({ field: z.enum(FIELDS), header: z.string() })),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
    preview: z
      .array(
        z.object({
          row: z.int(),
          action: z.enum(['CREATED', 'UPDATED']),
          name: z.string(),
          articleNumber: z.string().optional(),
          ean: z.string().optional(),
          family: z.string().optional(),
          watts: z.int().optional(),
          classPath: z.string().optional(),
          image: z.string().optional(),
        }),
      )
      .describe(`The first ${PREVIEWED_ROWS} rows that change something, as they were read`),
  })
  .meta({ id: 'ProductImportReport' });
export type ImportReport = z.infer<typeof importReport>;
