import type { Generated } from 'kysely';
import { z } from 'zod';
import { color } from '../../core/brand-settings.ts';
import { COUNTRIES } from '../../core/countries.ts';
import { EDITABLE_LANGUAGES } from '../../core/languages.ts';
import { brandQuery, country, id, line } from '../../http/fields.ts';
import type { Json } from '../../platform/database/tables.ts';
import { radius, variant } from '../locator/settings.ts';

export const groupQuery = brandQuery.extend({
  config: line(100).optional().describe("A saved locator's or a brand's slug. It wins over `brand`."),
});
export type GroupQuery = z.infer<typeof groupQuery>;

const codes = z.array(line(100).toUpperCase()).max(100);
const OR_THE_BRANDS = "Null follows the brand's settings";

export const choices = z.object({
  countries: z.array(country).max(COUNTRIES.length).describe('Only stores in these countries; empty for all'),
  categories: codes.describe('Only stores in any of these categories, or in one below them'),
  services: codes.describe('Only stores with all of these services'),
  tiers: codes.describe('Only stores with any of these tiers'),
  productIDs: z.array(id).max(100).describe('Only stores that sell any of these products'),
  demoReady: z.boolean().describe('Only stores with such a product, or any, ready for demonstration'),
  variant: variant.nullable().describe(OR_THE_BRANDS),
  radius: radius.nullable().describe(`The first radius, in \`units\`. ${OR_THE_BRANDS}`),
  units: z.enum(['km', 'mi']).nullable().describe('Null goes by country'),
  primaryColor: color.nullable().describe(OR_THE_BRANDS),
  secondaryColor: color.nullable().describe(OR_THE_BRANDS),
  language: z.enum(EDITABLE_LANGUAGES).nullable().describe("Null follows the host page's and the visitor's language"),
});
export type Choices = z.infer<typeof choices>;

export const NO_CHOICES: Choices = {
  countries: [],
  categories: [],
  services: [],
  tiers: [],
  productIDs: [],
  demoReady: false,
  variant: null,
  radius: null,
  units: null,
  primaryColor: null,
  secondaryColor: null,
  language: null,
};

/** Which of a brand's stores a saved locator shows, and how. */
export interface Selection {
  partnerId: number | null;
  choices: Choices;
}

interface SelectionColumns {
  brandId: number;
  partnerId: number | null;
  choices: Json<Choices>;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    locators: SelectionColumns & { id: Generated<number>; slug: string; name: string; updatedAt: Date };
    locatorPreviews: SelectionColumns & { token: string; expiresAt: Date };
  }
}
