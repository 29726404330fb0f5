import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import { containsWords, type ListQuery, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { consumerName } from '../consumers/describe-consumer.ts';
import type { QualifyingProject } from './schemas.ts';
import type { ContestRow } from './tables.ts';

/** For a row of `projects`: the watts of its panels that count in the contest. */
export const countingWatts = ({ productIds }: ContestRow): RawBuilder<number> =>
  productIds.length === 0
    ? sql`projects.panel_watts`
    : sql`(select coalesce(sum(quantity * watts), 0) from project_panels
        where project_id = projects.id and product_id = any(${productIds}::int[]))`;

/** True for the rows of `projects` that qualify. Nothing stores the answer, so it follows every edit and reversal. */
export function qualifies(contest: ContestRow): RawBuilder<boolean> {
  const { brandId, kind, installedFrom, installedTo, opensAt, closesAt } = contest;
  const conditions = [
    sql`projects.brand_id = ${brandId} and projects.status = 'REGISTERED' and ${countingWatts(contest)} > 0`,
    installedFrom && sql`projects.installation_date >= ${installedFrom}`,
    installedTo && sql`projects.installation_date <= ${installedTo}`,
    // A migrated project bears the day of its import.
    kind === 'SWEEPSTAKE' &&
      sql`projects.registered_at >= ${opensAt} and projects.registered_at < ${closesAt}
        and projects.source <> 'MIGRATION'`,
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

type Customer = Parameters<typeof consumerName>[0];

/** For a row of `projects`. Read it with `consumerName`. */
export const CUSTOMER = sql<Customer | null>`(
  select jsonb_build_object('company', company, 'person', person) from consumers where id = projects.consumer_id)`;
export const CITY = sql<string | null>`projects.site #>> '{address,city}'`;
export const COUNTRY = sql<string | null>`projects.site #>> '{address,country}'`;

export function findQualifyingProjects(
  db: Db,
  actor: Actor,
  contest: ContestRow,
  { q, sortOrder, installerID }: ListQuery & { installerID?: number },
): ListSource<QualifyingProject> {
  const entered = sql<boolean>`exists (select from contest_entries
    where contest_id = ${contest.id} and project_id = projects.id and partner_id = installer_id)`;
  const matches = db
    .selectFrom('projects')
    .innerJoin('partners', 'partners.id', 'installerId')
    .select(['projects.id', 'projects.name', 'installationType', 'installationDate', 'registeredAt', 'panelWatts'])
    .select(['installerId', 'partners.name as installerName', countingWatts(contest).as('watts')])
    .select([CITY.as('city'), COUNTRY.as('country'), CUSTOMER.as('customer'), entered.as('entered')])
    .where(qualifies(contest))
    .where(inReachThroughBrand(actor, 'projects.installerId', 'projects.brandId'))
    .where(containsWords(q, ['projects.id', 'projects.name', 'partners.name']))
    .$if(installerID !== undefined, (query) => query.where('installerId', '=', installerID as number));
  const sorts = { REGISTERED: 'registeredAt', NAME: 'projects.name', SCORE: 'watts' };
  return queryList(matches, { sorts, sortOrder, id: 'projects.id' }, (rows) =>
    rows.map(({ installerId, installerName, panelWatts, watts, customer, registeredAt, ...project }) => ({
      ...project,
      installer: { id: installerId, name: installerName },
      registeredAt: registeredAt?.toISOString() ?? null,
      systemSize: panelWatts / 1000,
      score: watts / 1000,
      customer: customer && consumerName(customer),
    })),
  );
}
