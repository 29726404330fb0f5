import { z } from 'zod';
import { country, language, latitude, line, longitude } from '../../http/fields.ts';

export const precision = z.enum(['exact', 'address', 'street', 'postcode', 'city', 'approximate']).meta({
  id: 'Precision',
  description: '`exact` coordinates were given by a person. `approximate` ones come from similar postcodes.',
});
export type Precision = z.infer<typeof precision>;

export const place = z
  .object({
    label: z.string(),
    latitude,
    longitude,
    precision,
    country: z.string(),
    state: z.string().nullable().describe('The state code, as in `/v1/utils/states`'),
    city: z.string().nullable(),
    zipcode: z.string().nullable(),
  })
  .meta({ id: 'Place' });
export type Place = z.infer<typeof place>;

export const addressQuery = z.strictObject({
  country,
  zipcode: line(20).optional(),
  city: line(200).optional(),
  state: line(100).optional(),
  street: line(200).optional(),
  nr: line(30).optional(),
});
export type AddressQuery = z.infer<typeof addressQuery>;

export const coordinates = z
  .object({
    success: z.boolean(),
    latitude: latitude.nullable(),
    longitude: longitude.nullable(),
    precision: precision.nullable(),
    label: z.string().nullable(),
    alternatives: z.array(place).describe('Empty unless the name is ambiguous; then every candidate, likeliest first'),
  })
  .meta({ id: 'Coordinates' });

export const suggestionQuery = z.object({
  country,
  q: line(100).min(1).describe('The start of a town or postcode'),
  state: line(100).optional(),
  language: language.default('en'),
});
export type SuggestionQuery = z.infer<typeof suggestionQuery>;

export const state = z.object({ id: z.string(), name: z.string() }).meta({ id: 'State' });
