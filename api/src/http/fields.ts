import { z } from 'zod';
import { isCountry } from '../core/countries.ts';
import { LANGUAGE_ALIASES } from '../core/languages.ts';

const LARGEST_ID = 2_147_483_647;

/** One line of a person's text. */
export const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((text) => !/\p{Cc}|\p{Cs}/u.test(text), 'Must be one line without control characters');

/** A person's text of several lines. */
export const paragraph = (maxLength: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text), 'Must not contain control characters');

/** Reads a number from a query or path. Unlike `z.coerce`, it does not take an empty text for 0. */
export const numeric = <Schema extends z.ZodType<number>>(schema: Schema) =>
  z.preprocess((value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value), schema);

export const flag = z.preprocess((value) => (value === 'true' ? true : value === 'false' ? false : value), z.boolean());

/** Reads `a,b` as well as a repeated query parameter. */
export const commaList = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(
    (value) => [value].flat().flatMap((part) => (typeof part === 'string' ? part.split(',').filter(Boolean) : part)),
    z.array(item).max(100),
  );

export const id = z.int().min(1).max(LARGEST_ID);
/** Another record, as an answer refers to it. */
export const named = z.object({ id, name: z.string() });
export const idParams = z.object({ id: numeric(id).meta({ examples: [1] }) });
export const latitude = z.number().min(-90).max(90);
export const longitude = z.number().min(-180).max(180);
export const email = z
  .string()
  .trim()
  .max(100)
  .pipe(z.email({ pattern: z.regexes.html5Email }).regex(/@.+\./));

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .refine(isCountry, 'Must be a two-letter ISO 3166 country code')
  .meta({ examples: ['DE'] });

export const language = z
  .string()
  .regex(/^[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8}){0,3}$/, 'Must be a language code such as de or en-GB')
  .overwrite((tag) => tag.replace(/[-_].*/, '').toLowerCase())
  .overwrite((code) => LANGUAGE_ALIASES.get(code) ?? code)
  .meta({ description: 'A language without translations falls back to English.', examples: ['en'] });

export const languageQuery = z.object({ language: language.default('en') });

export const brandQuery = z.object({
  brand: line(100).optional().describe("A brand's slug. Default: the caller's default brand, or the installation's."),
});

export const paging = (defaultLimit: number, maxLimit: number) => ({
  offset: numeric(z.int().min(0).max(LARGEST_ID)).default(0),
  limit: numeric(z.int().min(0).max(maxLimit)).default(defaultLimit),
});

export const listOf = <Item extends z.ZodType>(item: Item) => z.object({ list: z.array(item), total: z.int() });

/** The answer for a list that is short enough to need no paging. */
export const wholeList = <Item>(list: Item[]): { list: Item[]; total: number } => ({ list, total: list.length });

/** The embedded database reads no others. */
const isInCommonEra = (text: string): boolean => {
  const year = new Date(text).getUTCFullYear();
  return !(year < 1 || year > 9999);
};
const OTHER_YEAR = 'Must be in the years 1 to 9999';

export const instant = z.iso.datetime().refine(isInCommonEra, OTHER_YEAR);
export const instantWithOffset = z.iso.datetime({ offset: true }).refine(isInCommonEra, OTHER_YEAR);
export const calendarDate = z.iso.date().refine((date) => date >= '1900', 'Must be in 1900 or later');

export const uploadedImage = z
  .string()
  .regex(/^\/-\/files\/[0-9a-f]{32}\.\w{3,4}$/, 'Must be a url from POST /v1/images');

/** Lets a client send back what it has read: the resource's other fields are dropped, while unknown ones stay faults. */
export function ignoringReadOnly<Body extends z.ZodObject>(body: Body, resource: z.ZodObject) {
  const isReadOnly = (name: string): boolean => Object.hasOwn(resource.shape, name) && !Object.hasOwn(body.shape, name);
  return z.preprocess((input) => {
    if (typeof input !== 'object' || input === null || Array.isArray(input)) return input;
    return Object.fromEntries(Object.entries(input).filter(([name]) => !isReadOnly(name)));
  }, body);
}
