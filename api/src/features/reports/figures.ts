// The kinds of figure. Each names the sums that it is made from.
import { z } from 'zod';
import { asCoins, money } from '../ledger/amounts.ts';
import type { Field, Figure, Grouping } from './report.ts';

export const count = (name: string, description: string): Figure => ({
  schema: z.int().describe(description),
  example: 12,
  of: (sum) => sum(name),
});

export const kwp = (watts: string, description: string): Figure => ({
  schema: z.number().describe(description),
  example: 97.2,
  of: (sum) => sum(watts) / 1000,
});

export const coins = (thousandths: string, description: string): Figure => ({
  schema: z.number().describe(description),
  example: 194.4,
  of: (sum) => asCoins(sum(thousandths)),
});

export const amount = (minorUnits: string): Figure => ({
  schema: money,
  example: { amountMinor: 24_000, currency: 'EUR' },
  of: (sum, { currency = 'EUR' }) => ({ amountMinor: sum(minorUnits), currency }),
});

export const quotient = (dividend: string, divisor: string, description: string): Figure => ({
  schema: z.number().nullable().describe(description),
  example: 0.25,
  of: (sum) => (sum(divisor) === 0 ? null : Math.round((sum(dividend) / sum(divisor)) * 10_000) / 10_000),
});

/** For a figure that some groupings cannot divide. */
export const except = (groupings: Grouping[], { schema, example, of }: Figure): Figure => ({
  schema: schema.nullable().describe(`${schema.description}. Null by ${groupings.join(' or ')}.`),
  example,
  of: (sum, question) => (groupings.includes(question.groupBy) ? null : of(sum, question)),
});

export const detail = (schema: z.ZodType, example: unknown): Field => ({ schema: schema.nullable(), example });
