import { z } from 'zod';
import { type Api, cachedFor, publicOperation } from '../../http/api.ts';
import { country, languageQuery, listOf, wholeList } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { locate } from './locate.ts';
import { addressQuery, coordinates, type Place, place, state, suggestionQuery } from './schemas.ts';
import { statesOf } from './states.ts';
import { suggestPlaces } from './suggest-places.ts';

const MUNICH: Place = {
  label: 'Munich, Bavaria',
  latitude: 48.1374,
  longitude: 11.5755,
  precision: 'city',
  country: 'DE',
  state: 'BY',
  city: 'Munich',
  zipcode: null,
};

function coordinatesOf(places: Place[]): z.infer<typeof coordinates> {
  const { latitude = null, longitude = null, precision = null, label = null } = places[0] ?? {};
  const alternatives = places.length > 1 ? places : [];
  return { success: places.length > 0, latitude, longitude, precision, label, alternatives };
}

export function geocodingRoutes(api: Api, platform: Platform): void {
  api.post(
    '/v1/address/calculate-coordinates',
    {
      schema: {
        ...publicOperation('Places', 'calculateCoordinates', 'Find a town, postcode or street address', {
          request: { country: 'DE', city: 'München' },
          response: coordinatesOf([MUNICH]),
        }),
        description: 'An unknown place is no error: it answers `success: false`.',
        querystring: languageQuery,
        body: addressQuery,
        response: { 200: coordinates },
      },
    },
    async ({ body, query }) => coordinatesOf((await locate(platform, body, query.language)).places),
  );

  api.get(
    '/v1/address/suggestions',
    {
      config: cachedFor(300),
      schema: {
        ...publicOperation('Places', 'suggestPlaces', 'Suggest up to 8 towns or postcodes while someone types', {
          response: wholeList([MUNICH]),
        }),
        querystring: suggestionQuery,
        response: { 200: listOf(place) },
      },
    },
    async ({ query }) => wholeList(await suggestPlaces(platform.db, query)),
  );

  api.get(
    '/v1/utils/states',
    {
      config: cachedFor(86_400),
      schema: {
        ...publicOperation('Places', 'listStates', "List a country's states", {
          response: wholeList([{ id: 'BY', name: 'Bavaria' }]),
        }),
        querystring: z.object({ country, ...languageQuery.shape }),
        response: { 200: listOf(state) },
      },
    },
    async ({ query }) => wholeList(statesOf(query.country, query.language)),
  );
}
