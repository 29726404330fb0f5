import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { enqueue, type Job } from '../../platform/jobs/job.ts';
import { locateBuiltIn } from '../geocoding/locate-built-in.ts';
import { readQuery } from '../geocoding/read-query.ts';
import type { Site } from './tables.ts';

const SITES_PER_RUN = 500;

function areaOf({ address: { country, zipcode, city, state } }: Site): string {
  return JSON.stringify({ country, zipcode: zipcode ?? undefined, city: city ?? undefined, state: state ?? undefined });
}

/** Places sites at their postcode or town, from built-in data only: a customer's address goes to no outside service. */
export async function placeSomeSites(db: Db): Promise<{ isDone: boolean }> {
  const projects = await db
    .selectFrom('projects')
    .select(['id', 'site'])
    .where(sql<boolean>`site is not null and not site_placed`)
    .$narrowType<{ site: Site }>()
    .orderBy(sql`site -> 'address' ->> 'city', site -> 'address' ->> 'zipcode'`)
    .limit(SITES_PER_RUN)
    .execute();
  const placed = [];
  for (const [area, group] of groupBy(projects, ({ site }) => areaOf(site))) {
    const [place, ...namesakes] = await locateBuiltIn(db, readQuery(JSON.parse(area)), 'en');
    const point = place && namesakes.length === 0 ? { lat: place.latitude, lng: place.longitude } : {};
    placed.push(...group.map((project) => ({ ...project, ...point })));
  }
  // A project that is being changed is left for the next run: waiting for it could deadlock.
  await sql`
    with free as materialized (
      select id from projects where id = any(${projects.map(({ id }) => id)}::int[]) for no key update skip locked)
    update projects set site_placed = true, lat = placed.lat, lng = placed.lng
    from jsonb_to_recordset(${JSON.stringify(placed)}::jsonb) as placed (id int, site jsonb, lat float8, lng float8)
    join free using (id)
    where projects.id = placed.id and projects.site = placed.site
  `.execute(db);
  return { isDone: projects.length < SITES_PER_RUN };
}

export const placeSites: Job<Record<string, never>> = {
  name: 'place-project-sites',
  schedule: '*/15 * * * *',
  queue: () => 'project-sites',
  async run({ db }) {
    if (!(await placeSomeSites(db)).isDone) await placeSitesSoon(db);
  },
};

/** Without a job key, since all registrations would wait for one another at that job's row. */
export const placeSitesSoon = (db: Db): Promise<void> => enqueue(db, placeSites, {});
