import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { allProgrammes } from '../programmes/programmes.ts';
import type { Programme } from '../programmes/tables.ts';
import type { ProjectRow } from '../projects/tables.ts';
import type { Facts } from './coins-due.ts';

/** The programmes and who is in them. A preview has rules that are not stored. */
export interface Rules {
  programmes: Programme[];
  installers: Map<string, Facts['installer']>;
}

const installerKey = (brandId: number, partnerId: number): string => `${brandId}:${partnerId}`;

export async function loadRules(db: Db, partnerIds: number[]): Promise<Rules> {
  const ids = [...new Set(partnerIds)];
  const members = db.selectFrom('programmeMembers').selectAll().where('partnerId', '=', anyOf(ids));
  const installers = await db
    .selectFrom('partnerBrands as relation')
    .innerJoin('partners', 'partners.id', 'relation.partnerId')
    .leftJoin(members.as('member'), (join) =>
      join.onRef('member.partnerId', '=', 'relation.partnerId').onRef('member.brandId', '=', 'relation.brandId'),
    )
    .select(['relation.brandId', 'relation.partnerId', 'country', 'member.programmeId'])
    .where('relation.partnerId', '=', anyOf(ids))
    .execute();
  return {
    programmes: await allProgrammes(db),
    installers: new Map(installers.map((row) => [installerKey(row.brandId, row.partnerId), row])),
  };
}

/** Wattage is frozen at registration. Until then, it is the catalog's. */
function loadPanels(db: Db, projects: ProjectRow[]) {
  const draftIds = projects.filter(({ status }) => status === 'CONCEPT').map(({ id }) => id);
  const watts = sql`quantity * case when project_id = ${anyOf(draftIds)} then products.watts else panel.watts end`;
  return db
    .selectFrom('projectPanels as panel')
    .innerJoin('products', 'products.id', 'panel.productId')
    .select([
      'projectId',
      sql<number>`products.id`.as('product'),
      'products.name as model',
      'products.family',
      sql<number | null>`sum(${watts})`.as('watts'),
      sql<number>`coalesce(sum(${watts}) filter (where serial is not null and not verified), 0)`.as('unverifiedWatts'),
    ])
    .where('projectId', '=', anyOf(projects.map(({ id }) => id)))
    .groupBy(['projectId', 'products.id'])
    .orderBy('products.id')
    .execute();
}

/** All that `coinsDue` needs, for a batch of projects in four queries. */
export async function loadFacts(db: Db, projects: ProjectRow[], givenRules?: Rules): Promise<Facts[]> {
  const installerIds = projects.map(({ installerId }) => installerId);
  const { programmes, installers } = givenRules ?? (await loadRules(db, installerIds));
  const panels = groupBy(await loadPanels(db, projects), ({ projectId }) => projectId);
  const awards = await db
    .selectFrom('projectCoins')
    .selectAll()
    .where('projectId', '=', anyOf(projects.map(({ id }) => id)))
    .execute();
  const before = new Map(awards.map((award) => [award.projectId, award]));

  return projects.map((project) => ({
    project,
    panels: (panels.get(project.id) ?? []).map(({ projectId: _id, product, ...line }) => ({
      productID: product,
      ...line,
    })),
    programmes: programmes.filter(({ brandId }) => brandId === project.brandId),
    installer: installers.get(installerKey(project.brandId, project.installerId)) ?? { country: '', programmeId: null },
    before: before.get(project.id),
  }));
}
