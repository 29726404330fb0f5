import { z } from 'zod';
import { language, line } from '../../http/fields.ts';
import { groupQuery } from '../saved-locators/choices.ts';
import { term } from '../vocabularies/schemas.ts';

export const locatorQuery = z.object({
  ...groupQuery.shape,
  language: language.optional().describe("Default: the saved locator's language, else the brand's"),
  timeZone: line(100).optional().describe("The visitor's IANA time zone, which picks `defaultCountry`"),
});
export type LocatorQuery = z.infer<typeof locatorQuery>;

const outsideService = { host: z.string().describe('Whom the browser will contact, for consent texts') };

export const locator = z
  .object({
    version: z.string(),
    brand: z.object({ slug: z.string(), name: z.string(), primaryColor: z.string(), secondaryColor: z.string() }),
    variant: z.enum(['CONSUMER', 'INSTALLER']),
    language: z.string().describe('The language of the names in this answer'),
    languages: z.array(z.string()).describe('Those to offer. A saved locator may fix one.'),
    countries: z.array(
      z.object({
        id: z.string(),
        hasStates: z.boolean(),
        units: z.enum(['km', 'mi']),
        postcodePattern: z.string().nullable().describe('A regular expression, to be matched without case'),
      }),
    ),
    defaultCountry: z.string().nullable().describe('Null if there are no countries yet'),
    radius: z.number().describe("In the country's units"),
    radiusOptions: z.array(z.number()),
    unitSwitch: z.boolean(),
    sortOrder: z.enum(['DISTANCE', 'BRAND_RANKING']),
    tiers: z.array(term).describe('Those that listed stores have, best first'),
    categories: z.array(term).describe('Those that listed stores have'),
    services: z.array(term).describe('Those that listed stores have'),
    hasHours: z.boolean(),
    hasProducts: z.boolean(),
    hasDemoDevices: z.boolean(),
    streetSearch: z.boolean().describe('Whether street addresses can be placed'),
    storeRegistration: z.boolean(),
    links: z.object({
      imprint: z.string().nullable(),
      privacy: z.string().nullable(),
      terms: z.string().nullable(),
      portal: z.string().nullable(),
    }),
    savingsCalculatorUrl: z.string().nullable().describe('For US stores; takes `erpnumber` and `address` in its query'),
    streets: z
      .discriminatedUnion('provider', [
        z.object({ provider: z.literal('maplibre'), ...outsideService, styleUrl: z.string() }),
        z.object({
          provider: z.literal('mapbox'),
          ...outsideService,
          styleUrl: z.string(),
          accessToken: z.string(),
          scriptUrl: z.string(),
          styleSheetUrl: z.string(),
        }),
      ])
      .nullable(),
    captcha: z.discriminatedUnion('provider', [
      z.object({ provider: z.literal('altcha') }),
      z.object({ provider: z.literal('recaptcha'), ...outsideService, siteKey: z.string(), scriptUrl: z.string() }),
    ]),
    analytics: z.object({ ...outsideService, measurementID: z.string(), scriptUrl: z.string() }).nullable(),
  })
  .meta({ id: 'Locator' });
export type Locator = z.infer<typeof locator>;
