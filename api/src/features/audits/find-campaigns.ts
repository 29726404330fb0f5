import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { actorBrand, brandInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { auditsInReach } from './reach.ts';
import type { AuditCampaign, AuditCampaignsQuery } from './schemas.ts';

const SORTS = { NAME: sql`lower(listed.name)`, DUE: 'listed.dueOn', ID: 'listed.id' };

const COUNTS = sql<AuditCampaign['counts']>`json_build_object(
  'open', count(*) filter (where audits.status = 'OPEN'),
  'inReview', count(*) filter (where audits.status not in ('OPEN', 'APPROVED', 'REJECTED')),
  'approved', count(*) filter (where audits.status = 'APPROVED'),
  'rejected', count(*) filter (where audits.status = 'REJECTED'))`;

function campaignsInReach(db: Db, actor: Actor) {
  const counts = auditsInReach(db, actor).select(COUNTS.as('counts')).where(sql<boolean>`campaign.id = listed.id`);
  return db
    .selectFrom('auditCampaigns as listed')
    .selectAll('listed')
    .select(sql<AuditCampaign['counts']>`${counts}`.as('counts'))
    .where(brandInReach(actor, 'listed.brandId'));
}

export type OwnAuditCampaign = AuditCampaign & { brandId: number };

export async function readAuditCampaign(db: Db, actor: Actor, id: number): Promise<OwnAuditCampaign> {
  const campaign = await campaignsInReach(db, actor).where('listed.id', '=', id).executeTakeFirst();
  if (!campaign) throw notFound('audit campaign');
  return campaign;
}

export async function findAuditCampaigns(
  db: Db,
  actor: Actor,
  { brand, q, ended, sortOrder }: AuditCampaignsQuery,
): Promise<ListSource<AuditCampaign>> {
  let matches = campaignsInReach(db, actor)
    .where('listed.brandId', '=', (await actorBrand(db, actor, brand)).id)
    .where(containsWords(q, ['listed.name']));
  if (ended !== undefined) matches = matches.where('ended', '=', ended);
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'listed.id' }, (rows) => rows);
}
