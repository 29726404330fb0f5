import { z } from 'zod';
import { EDITABLE_LANGUAGES, isEditable } from '../../core/languages.ts';
import { brandQuery, flag, ignoringReadOnly, language, line, numeric, paging, paragraph } from '../../http/fields.ts';
import { dryRun, PREVIEWED_ROWS, remarkAmong } from '../../http/imports.ts';
import { listQuery } from '../../http/lists.ts';
import { AREAS } from './bundles.ts';

export const LONGEST_TEXT = 2000;
export const MACHINE_BATCH = 20;

const editableLanguage = language
  .refine(isEditable, { error: 'Is not one of the languages that can be edited', params: { code: 'unknown_language' } })
  .describe(`One of ${EDITABLE_LANGUAGES.join(', ')}`);
const bundleName = line(100)
  .min(1)
  .toLowerCase()
  .meta({ examples: ['widget'] });
const key = line(200)
  .min(1)
  .meta({ examples: ['footer.imprint'] });

/** A text may become a mail's subject. Other white space stays, since French needs its no-break spaces. */
export const inOneLine = (text: string): string => text.replace(/(?<! ) *[\t\r\n][\t\r\n ]*/g, ' ');
const text = paragraph(LONGEST_TEXT).min(1).overwrite(inOneLine);

const status = z
  .enum(['MISSING', 'MACHINE', 'EDITED', 'SHIPPED'])
  .describe('`MACHINE`: filled in by machine translation, and not saved by anyone since');

export const translation = z
  .object({
    id: z.string().describe('`<bundleName>:<resourcekey>`, the same in every language'),
    bundleName: z.string(),
    resourcekey: z.string(),
    language: z.string(),
    source: z.string().describe("The brand's English text, which is shown while this one is missing"),
    resource: z.string().nullable().describe('Null if it is missing'),
    status,
    shipped: z.string().nullable().describe('What `resource` is without an edit'),
    placeholders: z.array(z.string()).describe('Such as `{name}`'),
  })
  .meta({ id: 'Translation' });
export type Translation = z.infer<typeof translation>;

export const exportedTranslation = translation.omit({ id: true, shipped: true, placeholders: true });

export const propertiesQuery = brandQuery.extend({
  language: editableLanguage.default('en'),
  noLanguage: flag.default(false).describe("All of the brand's languages, in place of `language`"),
  key: key.optional().describe('A whole key, or the stem of the forms of a plural'),
  bundleName: bundleName.optional(),
  secondaryBundleName: bundleName.optional().describe('Searched if `bundleName` has no match'),
  ...paging(20, 1000),
});

const place = { bundleName, resourcekey: key, language: editableLanguage };
export const placeQuery = brandQuery.extend(place);
export type Place = Pick<Translation, keyof typeof place>;

export const translationForm = ignoringReadOnly(z.strictObject({ ...place, resource: text }), translation);

export const machineRequest = z.strictObject({
  baseResource: z
    .union([text, z.looseObject({ resource: text, language: editableLanguage.default('en') })])
    .describe('An English text, or a resource with its language'),
  languageToFind: editableLanguage,
});

const selection = { area: z.enum(AREAS).optional(), bundleName: bundleName.optional() };

export const translationsQuery = listQuery(['KEY'], 'KEY_ASC').extend({
  ...brandQuery.shape,
  ...selection,
  language: editableLanguage.default('en'),
  status: status.optional(),
});

export const overviewQuery = brandQuery.extend({ language: editableLanguage.default('en') });

export const overview = z
  .object({
    languages: z.array(z.string()).describe('All that can be edited'),
    areas: z
      .array(z.object({ area: z.enum(AREAS), bundles: z.array(z.string()), total: z.int(), missing: z.int() }))
      .describe('The texts of `language`'),
    machineTranslation: z.boolean().describe('Whether the operator has set up a service'),
  })
  .meta({ id: 'TranslationOverview' });
export type Overview = z.infer<typeof overview>;

export const fillRequest = z.strictObject({
  ...selection,
  language: editableLanguage,
  offset: numeric(z.int().min(0)).default(0).describe('Missing texts to pass over: the sum of `failed` so far'),
});
export type FillRequest = z.infer<typeof fillRequest>;

export const fillReport = z.object({
  translated: z.int(),
  failed: z.int().describe('They stay missing, since the service lost a placeholder or gave no text'),
  remaining: z.int().describe('Missing texts after this batch'),
});
export type FillReport = z.infer<typeof fillReport>;

/** Each continues a sentence that starts with the text. */
export const FLAWS = {
  placeholder_missing: 'lacks a placeholder of the English text',
  placeholder_unknown: 'has a placeholder that the English text has not',
  placeholder_broken: 'has a brace that is not part of a placeholder',
};

export const REMARKS = {
  ...FLAWS,
  unknown_text: 'names no text of this version in that bundle and language',
  unknown_language: 'is not one of the languages that can be edited',
  too_long: `is longer than ${LONGEST_TEXT} characters`,
  formula_error: "is a spreadsheet program's error message, not a text",
  duplicate: 'has different translations in several rows',
  extra_cells: 'stands in the wrong column: a separator in a text may have shifted this row',
};
export type RemarkCode = keyof typeof REMARKS;

const remark = remarkAmong(REMARKS);
export type Remark = z.infer<typeof remark>;

export const importQuery = brandQuery.extend({
  language: editableLanguage.optional().describe('For a file without a language column'),
  dryRun,
});
export type ImportQuery = z.infer<typeof importQuery>;

export const importReport = z
  .object({
    created: z.int().describe('Texts that were missing'),
    updated: z.int(),
    unchanged: z.int().describe('With the rows that have no translation'),
    preview: z
      .array(
        z.object({
          row: z.int(),
          id: z.string(),
          language: z.string(),
          before: z.string().nullable(),
          after: z.string(),
        }),
      )
      .describe(`The first ${PREVIEWED_ROWS} changes`),
    rejected: z.array(remark),
    unusedColumns: z.array(z.string()),
    skippedSheets: z.array(z.string()),
  })
  .meta({ id: 'TranslationImportReport' });
export type ImportReport = z.infer<typeof importReport>;
