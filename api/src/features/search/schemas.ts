import { z } from 'zod';
import {
  commaList,
  country,
  flag,
  id,
  languageQuery,
  latitude,
  line,
  listOf,
  longitude,
  numeric,
  paging,
} from '../../http/fields.ts';
import { rating } from '../catalog/schemas.ts';
import { precision } from '../geocoding/schemas.ts';
import { closedDate, openingTime } from '../opening-hours/schemas.ts';
import { groupQuery } from '../saved-locators/choices.ts';
import { term } from '../vocabularies/schemas.ts';

const box = z.object({ west: longitude, south: latitude, east: longitude, north: latitude }).meta({
  id: 'Bounds',
  description: 'A box whose `west` is greater than its `east` crosses the antimeridian.',
});

const boxParameter = z
  .string()
  .transform((text) => {
    const [west, south, east, north, ...rest] = text.split(',').map((part) => (part.trim() ? Number(part) : NaN));
    return rest.length > 0 ? {} : { west, south, east, north };
  })
  .pipe(box.refine(({ south, north }) => south <= north, 'Must be west,south,east,north'))
  .meta({ examples: ['13.1,52.3,13.8,52.7'] });

const code = line(100).toUpperCase();

const origin = {
  lat: numeric(latitude)
    .optional()
    .meta({ examples: [52.52] }),
  lng: numeric(longitude)
    .optional()
    .meta({ examples: [13.405] }),
};

const criteria = {
  ...groupQuery.shape,
  ...origin,
  radius: numeric(z.number().positive().max(1000)).optional().describe('In km. Default: 20, unless `bounds` is given.'),
  bounds: boxParameter
    .optional()
    .describe('`west,south,east,north`; west is greater than east across the antimeridian'),
  country: country.optional().describe('Only stores in this country. Leave it out to search across borders.'),
  q: line(100).optional().describe('Words of the name, categories, services or street'),
  category: commaList(code).optional().describe('Any of these codes, or a category below one'),
  service: commaList(code).optional().describe('All of these codes'),
  tier: commaList(code).optional().describe('Any of these codes'),
  openNow: flag.optional(),
  product: line(200).optional().describe('Stores that sell the product with this EAN, article number, name or id'),
  productID: commaList(numeric(id)).optional().describe('Stores that sell any of these products'),
  classOfGoodsID: commaList(numeric(id)).optional().describe('Stores that sell anything in these classes'),
  demoReady: flag.optional().describe('Only stores with such a product, or any, ready for demonstration'),
  campaignID: numeric(id).optional().describe('Only stores that are ready for demonstration in this campaign'),
};

const hasWholePoint = ({ lat, lng }: { lat?: number; lng?: number }): boolean =>
  (lat === undefined) === (lng === undefined);
const HALF_A_POINT = { path: ['lat'], error: 'Give both lat and lng, or neither' };

const searchCriteria = z.object(criteria);
export type SearchCriteria = z.infer<typeof searchCriteria>;

const SORT_ORDERS = [
  'DISTANCE',
  'BRAND_RANKING',
  'RELEVANCE',
  'COMPANY',
  'STREET',
  'ZIPCODE',
  'CITY',
  'CONTAINS_PRODUCT',
  'BRAND_RANKING_WITH_PRODUCT',
] as const;
export type SortOrder = (typeof SORT_ORDERS)[number];

export const searchQuery = z
  .object({
    ...criteria,
    ...languageQuery.shape,
    ...paging(100, 1000),
    sortOrder: z
      .preprocess((value) => (typeof value === 'string' ? value.toUpperCase() : value), z.enum(SORT_ORDERS))
      .optional()
      .describe('Default: `DISTANCE` with a point or bounds, else `RELEVANCE` with `q`, else `COMPANY`.'),
  })
  .refine(hasWholePoint, HALF_A_POINT);
export type SearchQuery = z.infer<typeof searchQuery>;

export const storeQuery = z
  .object({ ...groupQuery.shape, ...languageQuery.shape, ...origin })
  .refine(hasWholePoint, HALF_A_POINT);

export const pinQuery = z
  .object({
    ...criteria,
    zoom: numeric(z.number().min(0).max(24)).default(0).describe('The zoom of a map with 512-pixel tiles'),
    viewport: boxParameter.optional().describe('The part of the map to cluster. Default: the world.'),
  })
  .refine(hasWholePoint, HALF_A_POINT);

export const listedStore = z
  .object({
    orgunitID: id,
    displayname: z.string(),
    erpnumber: z.string().nullable(),
    distance: z.number().nullable().describe('In km from `lat` and `lng`; null without them'),
    address: z.object({
      street: z.string().nullable(),
      nr: z.string().nullable(),
      complement: z.string().nullable(),
      zipcode: z.string().nullable(),
      city: z.string().nullable(),
      state: z.string().nullable(),
      country: z.string(),
      lat: latitude,
      lng: longitude,
    }),
    precision,
    phone: z.string().nullable(),
    email: z.string().nullable(),
    homepage: z.string().nullable(),
    description: z.string().nullable(),
    image: z.string().nullable(),
    erpusage: z.string().nullable().describe("The tier's code"),
    tier: term.nullable(),
    categories: z.array(term),
    services: z.array(term),
    openingtimes: z.array(openingTime),
    closedDates: z.array(closedDate),
    hoursNote: z.string().nullable().describe('What `openingtimes` cannot express, as the store wrote it'),
    timeZone: z.string(),
    openNow: z.boolean().nullable().describe('Null if the hours are unknown'),
    demoDeviceCount: z.int().describe('Products ready for demonstration today'),
    contactable: z.boolean().describe('Whether a contact request can be delivered'),
  })
  .meta({ id: 'ListedStore' });
export type ListedStore = z.infer<typeof listedStore>;

export const searchResult = listOf(listedStore)
  .extend({
    nearest: listedStore.nullable().describe('If nothing is within the radius: the nearest match beyond it'),
  })
  .meta({ id: 'SearchResult' });
export type SearchResult = z.infer<typeof searchResult>;

export const storeDetails = listedStore
  .extend({
    demoDevices: z.array(
      z.object({ id, productID: id, name: z.string(), image: z.string().nullable(), quantity: z.int(), rating }),
    ),
  })
  .meta({ id: 'StoreDetails' });
export type StoreDetails = z.infer<typeof storeDetails>;

export const pin = z
  .object({
    lat: latitude,
    lng: longitude,
    count: z.int(),
    bounds: box,
    stores: z
      .array(z.object({ orgunitID: id, displayname: z.string(), erpusage: z.string().nullable() }))
      .describe('Named for a single store, and for stores that no zoom would part; otherwise empty'),
  })
  .meta({ id: 'Pin' });
export type Pin = z.infer<typeof pin>;

export const pins = listOf(pin)
  .extend({ bounds: box.nullable().describe('The smallest box around every match, whatever the viewport') })
  .meta({ id: 'Pins' });
export type Pins = z.infer<typeof pins>;
