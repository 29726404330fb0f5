// The real application, with the contender as one more route. It prints where it listens.
import { sql } from 'kysely';
import { buildApp } from '../src/app.ts';
import { readConfig } from '../src/config.ts';
import type { Card, Facets } from '../src/features/listings/tables.ts';
import { pointOf } from '../src/features/search/find-matches.ts';
import { listedStore } from '../src/features/search/listed-store.ts';
import { searchQuery, searchResult } from '../src/features/search/schemas.ts';
import { loadVocabulary } from '../src/features/vocabularies/vocabulary.ts';
import { UNCHECKED_ANSWER } from '../src/http/api.ts';
import { openPlatform } from '../src/platform/platform.ts';
import { EARTH_RADIUS_KM } from '../src/platform/sphere.ts';

const platform = await openPlatform(readConfig(process.env));
const app = await buildApp(platform);
const vocabulary = await loadVocabulary(platform.db);

const schema = { querystring: searchQuery, response: { 200: searchResult } };

app.get('/scan', { ...UNCHECKED_ANSWER, schema }, async ({ query }) => {
  const { lat, lng, radius, limit, language } = query;
  const { rows } = await sql<{ storeId: number; facets: Facets; card: Card; total: number }>`
    with page as (
      select id, km, count(*) over () as total
      from store_points, lateral (select ${2 * EARTH_RADIUS_KM}::float8 * asin(sqrt(
        sin(radians(lat - ${lat}) / 2) ^ 2 + cos(radians(${lat})) * cos(radians(lat)) * sin(radians(lng - ${lng}) / 2) ^ 2
      )) as km) as distance
      where km <= ${radius} order by km, id limit ${limit})
    select store_id, facets, card, total from page join listings on store_id = id order by km, id`.execute(platform.db);
  const viewer = { point: pointOf(query), language, now: platform.clock() };
  return { list: rows.map((row) => listedStore(row, vocabulary, viewer)), total: rows[0]?.total ?? 0, nearest: null };
});

console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
