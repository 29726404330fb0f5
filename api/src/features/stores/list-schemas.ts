import { z } from 'zod';
import { calendarDate, commaList, country, flag, id, latitude, line, longitude, numeric } from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { precision } from '../geocoding/schemas.ts';
import { pinsQuery } from '../partners/list-schemas.ts';
import { actorBrandQuery, store } from './schemas.ts';

const list = listQuery(
  [
    ...(['NAME', 'COMPANY', 'STREET', 'ZIPCODE', 'CITY', 'DISTANCE', 'ID'] as const),
    ...(['ERP_NUMBER', 'ERP_USAGE', 'CONTRACT_END', 'CREATED', 'LAST_LOGIN', 'NEXT_AUDIT'] as const),
  ],
  'NAME_ASC',
);

const codes = commaList(line(100).toUpperCase()).optional();

export const storeFilter = actorBrandQuery.extend({
  q: list.shape.q.describe('Words of the name, address and ERP number, or an id'),
  partnerID: numeric(id).optional(),
  countries: commaList(country).optional(),
  near: pinsQuery.shape.near.describe('`lat,lng,radius` in km. The order `DISTANCE` needs it.'),
  tier: codes,
  channelID: pinsQuery.shape.channelID.describe('For staff: of partners in any of these distribution channels'),
  categories: codes.describe('Any of these, or of those below them'),
  services: codes.describe('All of these'),
  productID: numeric(id).optional().describe('Sells this product, by itself or through its class of goods'),
  source: commaList(store.shape.source).optional(),
  approval: commaList(store.shape.approval).optional(),
  precision: commaList(z.enum([...precision.options, 'none'])).optional(),
  listed: flag.optional(),
  hidden: flag.optional().describe("Hidden by the brand's staff, or dropped from its store list"),
  visible: flag.optional(),
  active: flag.optional().describe("Whether the partner's relation with the brand is active"),
  contractEndsTo: calendarDate.optional(),
});
export type StoreFilter = z.infer<typeof storeFilter>;

export const storesQuery = list
  .extend(storeFilter.shape)
  .refine(({ near, sortOrder }) => near || !sortOrder.startsWith('DISTANCE'), {
    path: ['near'],
    error: 'The order by distance needs it',
  });
export type StoresQuery = z.infer<typeof storesQuery>;

export const storePinsQuery = storeFilter.extend({ viewport: pinsQuery.shape.viewport });
export type StorePinsQuery = z.infer<typeof storePinsQuery>;

export const storePin = z
  .object({
    lat: latitude,
    lng: longitude,
    count: z.int().describe('Above 1,000 stores in view, neighbours share a pin'),
    storeID: id.describe("The lowest id of the pin's stores"),
  })
  .meta({ id: 'StorePin' });
export type StorePin = z.infer<typeof storePin>;

export const storeCount = z
  .object({
    country: z.string(),
    total: z.int(),
    listed: z.int(),
    byPostcode: z.int().describe('Pins in the middle of their postcode'),
    byTown: z.int().describe('Pins in the middle of their town, or near similar postcodes'),
    withoutPin: z.int(),
  })
  .meta({ id: 'StoreCount' });
export type StoreCount = z.infer<typeof storeCount>;
