import { sql } from 'kysely';
import { z } from 'zod';
import { distanceKm } from '../../../platform/sphere.ts';
import { nearestBeyond, nearestWithin } from '../../search/rank.ts';
import { searches } from '../facts.ts';
import { count, detail, quotient } from '../figures.ts';
import type { Question, Report } from '../report.ts';

const IN_TOWN_KM = 1;

async function locatePlaces({ index, brandId, now }: Question, keys: string[]): Promise<Map<string, object>> {
  await index.catchUp();
  const search = { listings: index.listingsOf(brandId), vocabulary: index.vocabulary, filters: [], now };
  return new Map(
    keys.map((key) => {
      const [lat = 0, lng = 0] = key.split(',').map(Number);
      const area = { origin: { lat, lng }, radius: IN_TOWN_KM };
      const nearest = nearestWithin(search, area) ?? nearestBeyond(search, area);
      const nearestStoreKm = nearest ? Math.round(distanceKm(area.origin, nearest.facets)) : null;
      return [key, { lat, lng, nearestStoreKm }];
    }),
  );
}

export const unmetDemand: Report = {
  slug: 'unmet-demand',
  operationId: 'getUnmetDemandReport',
  summary: 'Rank the places where visitors searched and found no store. Only for those who see the whole brand.',
  isForWholeBrand: true,
  groupings: ['PLACE', 'REGION', 'COUNTRY', 'MONTH'],
  figures: {
    unmetSearches: count('unmet', 'Searches around a place, without words or filters, that found no store'),
    searches: count('searches', 'All searches there'),
    unmetShare: quotient('unmet', 'searches', 'From 0 to 1'),
  },
  needs: 'unmet',
  facts: (question) => [searches(question, { unmet: sql`sum(count) filter (where unmet)` })],
  details: {
    groupBy: 'PLACE',
    fields: {
      nearestStoreKm: detail(z.int().describe('To the nearest store that is listed today'), 63),
      lat: detail(z.number(), 54.78),
      lng: detail(z.number(), 9.44),
    },
    load: locatePlaces,
  },
};
