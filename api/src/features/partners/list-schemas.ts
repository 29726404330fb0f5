import { z } from 'zod';
import {
  brandQuery,
  calendarDate,
  commaList,
  country,
  flag,
  id,
  latitude,
  line,
  longitude,
  numeric,
} from '../../http/fields.ts';
import { listQuery } from '../../http/lists.ts';
import { approval, certificationState } from './schemas.ts';

/** Numbers between commas, as the fields of an object in their order. */
function numbers<Shape extends Record<string, z.ZodNumber>>(shape: Shape) {
  const names = Object.keys(shape);
  const read = (text: string): unknown =>
    Object.fromEntries(text.split(',').map((part, index) => [names[index], Number(part.trim() || Number.NaN)]));
  return z.string().transform(read).pipe(z.strictObject(shape));
}

const listParameters = listQuery(
  [
    'COMPANY',
    'STREET',
    'ZIPCODE',
    'CITY',
    'DISTANCE',
    'BRAND_RANKING',
    'ERP_NUMBER',
    'ERP_USAGE',
    'CONTRACT_END',
    'CERTIFICATION_END',
    'RECERTIFICATION_REQUEST',
    'LAST_LOGIN',
    'NEXT_AUDIT',
    'CREATED',
    'ID',
  ],
  'COMPANY_ASC',
);

const criteria = z.object({
  ...brandQuery.shape,
  q: listParameters.shape.q.describe('Words of the names, town, postcode, VAT number or ERP number'),
  active: flag.optional().describe('Only partners whose relation with the brand is active, or is not. Default: both.'),
  countries: commaList(country).optional(),
  near: numbers({ lat: latitude, lng: longitude, radius: z.number().positive().max(1000) })
    .optional()
    .describe('`lat,lng,radius` in km: partners with their address or any store in that circle')
    .meta({ examples: ['52.52,13.405,100'] }),
  tier: commaList(line(100).toUpperCase()).optional().describe('Any of these codes'),
  approval: approval.optional(),
  accountManagerID: numeric(id).optional(),
  channelID: commaList(numeric(id)).optional().describe('In any of these distribution channels'),
  contractEndsFrom: calendarDate.optional(),
  contractEndsTo: calendarDate.optional(),
  certification: commaList(certificationState).optional(),
  recertificationRequested: flag.optional(),
  hasUsers: flag.optional(),
  minimumLoginDate: calendarDate.optional().describe('Someone signed in on this day or later'),
  noLoginSince: calendarDate.optional().describe('Nobody signed in on this day or later'),
  erpnumber: line(100).optional().describe("The partner's, or one of its stores'"),
});
export type PartnerCriteria = z.infer<typeof criteria>;

export const partnersQuery = listParameters.extend(criteria.shape);
export type PartnersQuery = z.infer<typeof partnersQuery>;

export const pinsQuery = criteria.extend({
  viewport: numbers({ west: longitude, south: latitude, east: longitude, north: latitude })
    .optional()
    .describe('`west,south,east,north`; west is greater than east across the antimeridian'),
});
export type PinsQuery = z.infer<typeof pinsQuery>;

export const partnerPin = z
  .object({
    lat: z.number(),
    lng: z.number(),
    count: z.int(),
    partnerID: id.nullable().describe('Null for a pin that stands for several partners'),
  })
  .meta({ id: 'PartnerPin' });
export type PartnerPin = z.infer<typeof partnerPin>;
