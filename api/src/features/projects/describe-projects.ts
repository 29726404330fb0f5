import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { describeConsumer, describeConsumerName } from '../consumers/describe-consumer.ts';
import type { ConsumerRow } from '../consumers/tables.ts';
import { contestsOfProject } from '../contests/project-contests.ts';
import { aboutProject } from './change-project.ts';
import { hasNoSerials, isLarge, missingForCompletion, warningsOf } from './completion.ts';
import { panelGroupsOf } from './find-panels.ts';
import { registeredSites } from './plan-projects.ts';
import { projectInReach, projectOpen } from './reach.ts';
import type { ListedProject, Project } from './schemas.ts';
import { type ProjectRow, type Site, STATUS_CODES } from './tables.ts';

export const stateOf = ({ id, externalId, status, version, updatedAt }: ProjectRow) => ({
  id,
  externalID: externalId,
  status,
  statusCode: STATUS_CODES[status],
  version,
  updatedAt: updatedAt.toISOString(),
});

const townOnly = ({ address }: Site): Site => ({
  address: { ...address, street: null, nr: null, complement: null },
  company: null,
  person: null,
});

const loadRows = (db: Db, actor: Actor, ids: number[]) =>
  db
    .selectFrom('projects')
    .innerJoin('brands', 'brands.id', 'projects.brandId')
    .innerJoin('partners', 'partners.id', 'installerId')
    .leftJoin('distributors', 'distributors.id', 'distributorId')
    .selectAll('projects')
    .select([
      'slug',
      'partners.name as installerName',
      'distributors.name as distributorName',
      projectOpen(actor).as('isOpen'),
    ])
    .where('projects.id', '=', sql<number>`any(${ids}::int[])`)
    .where(projectInReach(actor))
    .orderBy(sql`array_position(${ids}::int[], projects.id)`)
    .execute();
type Row = Awaited<ReturnType<typeof loadRows>>[number];

function describe(row: Row, consumer: ConsumerRow | undefined): ListedProject {
  const { name, statusReason, source, installationPlace, installationType, installationDate, invoiceDate } = row;
  const { isOpen, site, lat, lng, panelCount, sendToConsumer, sendToInstaller } = row;
  return {
    ...stateOf(row),
    ...{ name, statusReason, source, installationPlace, installationType, installationDate, invoiceDate },
    ...{ panelCount, sendToConsumer, sendToInstaller },
    brand: row.slug,
    description: isOpen ? row.description : null,
    systemSize: row.systemWatts && row.systemWatts / 1000,
    registeredSystemSize: row.panelWatts / 1000,
    sizeCategory: isLarge(row) ? 'ABOVE_25_KWP' : 'UP_TO_25_KWP',
    unverifiedPanelCount: row.unverifiedCount,
    installer: { id: row.installerId, name: row.installerName },
    distributor: row.distributorId ? { id: row.distributorId, name: row.distributorName ?? '' } : null,
    consumer: consumer ? (isOpen ? describeConsumer : describeConsumerName)(consumer) : null,
    installationSite: site && !isOpen ? townOnly(site) : site,
    location: lat === null || lng === null ? null : { lat, lng },
    restricted: !isOpen,
    leadID: row.leadId,
    createdAt: row.createdAt.toISOString(),
    registeredAt: row.registeredAt?.toISOString() ?? null,
    reversedAt: row.reversedAt?.toISOString() ?? null,
  };
}

async function describeRows(db: Db, rows: Row[]): Promise<ListedProject[]> {
  const ids = rows.map(({ consumerId }) => consumerId);
  const consumers = await db
    .selectFrom('consumers')
    .selectAll()
    .where('id', '=', sql<number>`any(${ids}::int[])`)
    .execute();
  const byId = new Map<number | null, ConsumerRow>(consumers.map((consumer) => [consumer.id, consumer]));
  return rows.map((row) => describe(row, byId.get(row.consumerId)));
}

/** Those of the projects that are within reach, in the order of the ids. */
export const describeProjects = async (db: Db, actor: Actor, ids: number[]): Promise<ListedProject[]> =>
  describeRows(db, await loadRows(db, actor, ids));

export async function readProject(db: Db, actor: Actor, id: number): Promise<Project> {
  const [row] = await loadRows(db, actor, [id]);
  if (!row) throw notFound('project');
  const [listed] = (await describeRows(db, [row])) as [ListedProject];
  const panelGroups = await panelGroupsOf(db, row);
  const taken = panelGroups.reduce((sum, group) => sum + group.taken, 0);
  const isLikelyDuplicate =
    row.status === 'CONCEPT'
      ? hasNoSerials(row) && (await registeredSites(db, [row.siteKey])).size > 0
      : row.likelyDuplicateOfId !== null;
  const contests = row.isOpen && row.status !== 'CONCEPT' ? await contestsOfProject(db, row) : [];
  return {
    ...listed,
    campaigns: contests.map(({ id, name, slug }) => ({ id, name, campaignCode: slug })),
    panelGroups,
    files: row.isOpen ? await attachmentsOf(db, aboutProject(id)) : [],
    missing: missingForCompletion(row, row.consumerId !== null),
    warnings: warningsOf(row, { taken, isLikelyDuplicate }),
  };
}
