import { z } from 'zod';
import { brandQuery, calendarDate, country, id, languageQuery, named, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { currency } from '../ledger/amounts.ts';
import type { Field, Grouping, Report } from './report.ts';

export const PERIOD_MONTHS = { LAST_3_MONTHS: 3, LAST_6_MONTHS: 6, LAST_12_MONTHS: 12, ALL: undefined };
type Period = keyof typeof PERIOD_MONTHS;

const filters = z.object({
  ...brandQuery.shape,
  ...languageQuery.shape,
  period: z
    .enum(Object.keys(PERIOD_MONTHS) as Period[])
    .default('LAST_12_MONTHS')
    .describe('Calendar months in UTC, with the current one as the last'),
  from: calendarDate.optional().describe('The first day. With `from` or `to`, `period` is ignored.'),
  to: calendarDate.optional().describe('The last day'),
  country: country.optional(),
});

const ownParameters = z.object({
  partnerID: numeric(id).optional(),
  programmeID: numeric(id).optional().describe("Default: the first of the brand's that has members within reach"),
  currency: currency.optional().describe('Amounts add up only this one. Default: the one that most campaigns pay in'),
});

export type ReportQuery = z.infer<typeof filters> &
  z.infer<typeof ownParameters> &
  z.infer<ReturnType<typeof listQuery>> & { groupBy: Grouping };

/** `websiteVisits` is sorted by `WEBSITE_VISITS`. */
export const sortKeyOf = (figure: string): string => figure.replace(/[A-Z]/g, '_$&').toUpperCase();

export function queryOf({ figures, groupings, asks, isForWholeBrand }: Report): z.ZodType<ReportQuery> {
  const sortKeys = Object.keys(figures).map(sortKeyOf);
  return listQuery(['NAME', ...sortKeys], `${sortKeys[0]}_DESC`)
    .extend({
      groupBy: z.enum([...groupings, 'TOTAL']).default(groupings[0]),
      ...filters.shape,
      ...ownParameters.pick({ ...asks, ...(isForWholeBrand ? {} : { partnerID: true }) }).shape,
    })
    .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], message: 'Must not be before `from`' });
}

const fieldsOf = ({ figures, details }: Report, part: keyof Field): object =>
  Object.fromEntries(Object.entries({ ...figures, ...details?.fields }).map(([name, field]) => [name, field[part]]));

export const rowOf = (report: Report): z.ZodObject =>
  z.object({
    key: z
      .string()
      .nullable()
      .describe("The group's id or code, or its month as `YYYY-MM`. Null for the total, and for what is in no group."),
    name: z.string().nullable(),
    country: z.string().nullable(),
    ...fieldsOf(report, 'schema'),
  });

export const exampleOf = (report: Report): object => ({
  key: '41',
  name: 'Example',
  country: 'DE',
  ...fieldsOf(report, 'example'),
});

export const reportChoices = z
  .object({
    programmes: z.array(named).describe('Those with members within reach'),
    currencies: z.array(z.string()).describe('Those that campaigns pay cashback in, the most used first'),
    googleAnalytics: z
      .object({ measurementID: z.string(), url: z.string() })
      .nullable()
      .describe('Null without a measurement id, and for those who see only some partners'),
  })
  .meta({ id: 'ReportChoices' });
export type ReportChoices = z.infer<typeof reportChoices>;
