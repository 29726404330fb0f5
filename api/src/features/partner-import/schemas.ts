import { z } from 'zod';
import { brandQuery, country, id, line } from '../../http/fields.ts';
import { dryRun } from '../../http/imports.ts';
import { FIELDS } from './headers.ts';

const field = z.enum(FIELDS);

const choice = line(300)
  .transform((text) => /^(\w+)=(.*)$/.exec(text)?.slice(1))
  .pipe(z.tuple([field, z.string()], 'Must be FIELD=COLUMN'));

export const importQuery = z.object({
  ...brandQuery.shape,
  dryRun,
  country: country.optional().describe('For new partners whose row names none'),
  map: z
    .preprocess((value) => [value].flat(), z.array(choice).max(FIELDS.length))
    .optional()
    .describe(
      '`FIELD=COLUMN`, by header or letter; repeat it for each field. Without a column, the field is left out.',
    ),
});
export type ImportQuery = z.infer<typeof importQuery>;

const remark = z.object({
  row: z.int().describe('As a spreadsheet program shows it'),
  code: z.string(),
  column: z.string().nullable(),
  value: z.string().nullable().describe('The cell; for `duplicate`, the number of the earlier row'),
  reason: z.string(),
});
export type Remark = z.infer<typeof remark>;

export const importReport = z
  .object({
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    rejected: z.array(remark),
    warnings: z.array(remark),
    changes: z
      .array(
        z.object({
          row: z.int(),
          partnerID: id.nullable().describe('Null for a partner that the file creates'),
          displayname: z.string(),
          erpusage: z.string().nullable(),
          certifiedUntil: z.iso.date().nullable(),
          fields: z.array(field),
        }),
      )
      .describe('The first 100 rows that change something, with what the partner then has'),
    headers: z.array(z.string()).describe('Every column, by a name that `map` takes'),
    columns: z.array(z.object({ field, column: z.string().nullable() })),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
  })
  .meta({ id: 'PartnerImportReport' });
export type ImportReport = z.infer<typeof importReport>;
