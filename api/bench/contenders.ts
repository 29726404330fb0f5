// Other ways to answer the search. They get the narrowest table that they could have, and prepared statements.
import { sql } from 'kysely';
import type { Card, Facets } from '../src/features/listings/tables.ts';
import { pointOf } from '../src/features/search/find-matches.ts';
import { listedStore } from '../src/features/search/listed-store.ts';
import { type SearchQuery, type SearchResult, searchQuery, searchResult } from '../src/features/search/schemas.ts';
import { loadVocabulary } from '../src/features/vocabularies/vocabulary.ts';
import { type Api, UNCHECKED_ANSWER } from '../src/http/api.ts';
import type { Db } from '../src/platform/database/db.ts';
import type { Platform } from '../src/platform/platform.ts';
import { EARTH_RADIUS_KM } from '../src/platform/sphere.ts';

const HERE = 'st_point($2, $1)::geography';
const IS_NEAR = `st_dwithin(place, ${HERE}, $3::float8 * 1000, false)`;

/** Each finds a page of ids. The parameters are latitude, longitude, radius in km, and limit. */
const PAGES = {
  scan: `
    select id, km as distance, count(*) over () as total
    from store_points, lateral (select ${2 * EARTH_RADIUS_KM}::float8 * asin(sqrt(
      sin(radians(lat - $1) / 2) ^ 2 + cos(radians($1)) * cos(radians(lat)) * sin(radians(lng - $2) / 2) ^ 2
    )) as km) as haversine
    where km <= $3 order by km, id limit $4`,
  'postgis-window': `
    select id, place <-> ${HERE} as distance, count(*) over () as total
    from store_places where ${IS_NEAR} order by distance, id limit $4`,
  'postgis-nearest': `
    select id, place <-> ${HERE} as distance, (select count(*) from store_places where ${IS_NEAR}) as total
    from store_places where ${IS_NEAR} order by distance limit $4`,
};

export async function seedPoints(db: Db): Promise<void> {
  await sql`
    create table store_points as
    select store_id as id, (facets -> 'lat')::float8 as lat, (facets -> 'lng')::float8 as lng
    from listings where facets is not null`.execute(db);
}

export async function seedPlaces(db: Db): Promise<void> {
  await sql`
    create extension postgis;
    create table store_places as select id, st_point(lng, lat)::geography as place from store_points;
    create index places on store_places using gist (place);
    cluster store_places using places`.execute(db);
}

interface Row {
  storeId: number;
  facets: Facets;
  card: Card;
  total: number;
}

export async function contenderRoutes(app: Api, { db, jobPool, clock }: Platform): Promise<void> {
  const vocabulary = await loadVocabulary(db);
  const options = { ...UNCHECKED_ANSWER, schema: { querystring: searchQuery, response: { 200: searchResult } } };

  async function search(name: keyof typeof PAGES, query: SearchQuery): Promise<SearchResult> {
    const { rows } = await jobPool.query<Row>({
      name,
      text: `select store_id as "storeId", facets, card, total
        from (${PAGES[name]}) as page join listings on store_id = id order by distance, id`,
      values: [query.lat, query.lng, query.radius, query.limit],
    });
    const viewer = { point: pointOf(query), language: query.language, now: clock() };
    return { list: rows.map((row) => listedStore(row, vocabulary, viewer)), total: rows[0]?.total ?? 0, nearest: null };
  }

  for (const name of Object.keys(PAGES) as (keyof typeof PAGES)[]) {
    app.get(`/${name}`, options, ({ query }) => search(name, query));
  }

  let readyMade: string | undefined;
  app.get('/ceiling', async ({ query }, reply) => {
    readyMade ??= JSON.stringify(await search('scan', searchQuery.parse(query)));
    return reply.type('application/json').send(readyMade);
  });
}
