import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { actorBrand, inReachThroughBrand } from '../../core/scope.ts';
import type { Translate } from '../../core/texts.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { asCoins } from '../ledger/amounts.ts';
import { lastDayOf } from '../programmes/calendar.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { coinsDue, type Facts, holdOf } from './coins-due.ts';
import { loadFacts } from './load-facts.ts';
import type { CoinProject, CoinProjectsQuery, ProjectCoins } from './schemas.ts';
import { type Award, PROJECT_CAUSES } from './tables.ts';

const SORTS = {
  REGISTERED: 'projects.registeredAt',
  INSTALLED: 'projects.installationDate',
  NAME: sql`lower(projects.name)`,
  COINS: 'award.amount',
};

const SIZE_MISMATCH = sql<boolean>`coalesce(
  projects.status in ('CONCEPT', 'REGISTERED') and panel_watts > 0 and abs(system_watts - panel_watts) > panel_watts * 0.02,
  false)`;

/** Coins are the installer's business: a distributor that entered the project does not see them. */
const projectsInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('projects')
    .select(SIZE_MISMATCH.as('sizeMismatch'))
    .where(inReachThroughBrand(actor, 'projects.installerId', 'projects.brandId'));

type Sized = Pick<ProjectRow, 'source' | 'likelyDuplicateOfId' | 'panelWatts' | 'systemWatts'> & {
  sizeMismatch: boolean;
};

function describeStatus(project: Sized, award: Award, text: Translate) {
  const { projectId, status, reason, lines } = award;
  // A delivery that comes after a refusal earns the coins all the same.
  const isOvertaken =
    award.decision === 'REFUSED' && status === 'GRANTED' && !lines.some((line) => line.unverifiedWatts);
  const { decision = null, decisionReason = null } = isOvertaken ? {} : award;
  const hold = award.held > 0 ? holdOf(project) : null;
  return {
    projectID: projectId,
    status,
    reason,
    hold,
    message: text(`status.${reason ?? hold ?? decision ?? status}`),
    coins: asCoins(award.amount),
    held: asCoins(award.held),
    decision,
    decisionReason,
    panelKw: project.panelWatts / 1000,
    systemSize: project.systemWatts && project.systemWatts / 1000,
    sizeMismatch: project.sizeMismatch,
  };
}

export async function findCoinProjects(
  db: Db,
  actor: Actor,
  query: CoinProjectsQuery,
): Promise<ListSource<CoinProject>> {
  const { q, partnerID, programmeID, status, sizeMismatch, language, sortOrder } = query;
  const brand = await actorBrand(db, actor, query.brand);
  const { text } = await loadTexts(db, brand.id, 'coins', language);
  let matches = projectsInReach(db, actor)
    .innerJoin('projectCoins as award', 'award.projectId', 'projects.id')
    .innerJoin('partners', 'partners.id', 'projects.installerId')
    .selectAll('award')
    .select(['projects.name', 'installationDate', 'registeredAt', 'partners.name as partnerName'])
    .select(['source', 'likelyDuplicateOfId', 'panelWatts', 'systemWatts'])
    .where('projects.brandId', '=', brand.id)
    .where(containsWords(q, ['projects.name', 'projects.externalId', 'partners.name']));
  if (partnerID) matches = matches.where('projects.installerId', '=', partnerID);
  if (programmeID) matches = matches.where('award.programmeId', '=', programmeID);
  if (status?.length) matches = matches.where('award.status', 'in', status);
  if (sizeMismatch !== undefined) matches = matches.where(SIZE_MISMATCH, '=', sizeMismatch);

  return queryList(matches, { sorts: SORTS, sortOrder, id: 'projects.id' }, (rows) =>
    rows.map((row) => ({
      ...describeStatus(row, row, text),
      name: row.name,
      installationDate: row.installationDate,
      registeredAt: row.registeredAt?.toISOString() ?? null,
      partner: { id: row.partnerId, name: row.partnerName },
    })),
  );
}

function bookedFor(db: Db, { id, installerId }: ProjectRow): Promise<{ earned: number; adjusted: number }> {
  return db
    .selectFrom('ledgerEntries')
    .innerJoin('ledgerAccounts', 'ledgerAccounts.id', 'accountId')
    .select([
      sql<number>`coalesce(sum(amount) filter (where cause = any(${PROJECT_CAUSES}::text[])), 0)`.as('earned'),
      sql<number>`coalesce(sum(amount) filter (where cause = 'MANUAL'), 0)`.as('adjusted'),
    ])
    .where('subject', '=', 'PROJECT')
    .where('subjectId', '=', id)
    .where('partnerId', '=', installerId)
    .where('programmeId', 'is not', null)
    .executeTakeFirstOrThrow();
}

export async function readProjectCoins(
  db: Db,
  actor: Actor,
  { id, brandId, language }: { id: number; brandId?: number; language: string },
  now: Date,
): Promise<ProjectCoins> {
  const project = await projectsInReach(db, actor).selectAll().where('id', '=', id).executeTakeFirst();
  if (!project || project.brandId !== (brandId ?? project.brandId)) throw notFound('project');
  const [facts] = (await loadFacts(db, [project])) as [Facts];
  const award = coinsDue(facts, now);
  const programme = facts.programmes.find((own) => own.id === award.programmeId);
  const { earned, adjusted } = await bookedFor(db, project);

  const isDraft = project.status === 'CONCEPT';
  const due = isDraft ? 0 : award.amount;
  const { text } = await loadTexts(db, project.brandId, 'coins', language);
  const status = describeStatus(project, { ...award, amount: earned }, text);
  return {
    ...status,
    ...(isDraft && {
      status: 'NOT_TRIGGERED',
      reason: award.reason ?? 'CAMPAIGN_ITEM_NOT_TRIGGERED',
      message: text(`status.${award.reason ?? 'CAMPAIGN_ITEM_NOT_TRIGGERED'}`),
    }),
    partnerID: project.installerId,
    programme: programme ?? null,
    estimate: isDraft ? asCoins(award.amount + award.held) : null,
    adjusted: asCoins(adjusted),
    due: asCoins(due),
    amountMismatch: earned + adjusted !== due,
    expiresOn: programme && award.expiresAt ? lastDayOf(programme, award.expiresAt) : null,
    lines: award.lines.map((line) => ({ ...line, kw: (line.watts ?? 0) / 1000 })),
  };
}
