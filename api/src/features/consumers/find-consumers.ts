import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { brandInReach, partnerInReach } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { saleOpen } from '../sales/reach.ts';
import { describeConsumer } from './describe-consumer.ts';
import type { Consumer, ConsumersQuery } from './schemas.ts';

const SORTS = { NAME: 'searchText', UPDATED: 'updatedAt', ID: 'id' };

/** A partner may serve several brands, so a brand's staff see only the customers who have registered with that brand. */
function consumersInReach(db: Db, actor: Actor) {
  const consumers = db.selectFrom('consumers').selectAll();
  const ofPartner = partnerInReach(actor, 'consumers.partnerId');
  if (actor.reach === 'COMPANY' || actor.reach === 'ALL') return consumers.where(ofPartner);
  const projects = db.selectFrom('projects').select('consumerId').where(brandInReach(actor, 'projects.brandId'));
  const sales = db.selectFrom('sales').select('consumerId').where(saleOpen(actor));
  return consumers.where((row) => row.or([row.and([ofPartner, row('id', 'in', projects)]), row('id', 'in', sales)]));
}

export async function readConsumer(db: Db, actor: Actor, id: number): Promise<Consumer> {
  const row = await consumersInReach(db, actor).where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('consumer');
  return describeConsumer(row);
}

/** The owners of those of the consumers that are within reach. */
export async function ownersOfConsumers(db: Db, actor: Actor, ids: number[]): Promise<Map<number, number | null>> {
  const rows = ids.length > 0 ? await consumersInReach(db, actor).where('id', 'in', ids).execute() : [];
  return new Map(rows.map(({ id, partnerId }) => [id, partnerId]));
}

export function findConsumers(db: Db, actor: Actor, query: ConsumersQuery): ListSource<Consumer> {
  const { q, partnerID, lastname, email, updatedSince, sortOrder } = query;
  const unerased = consumersInReach(db, actor).where('searchText', '!=', '');
  let matches = unerased.where(containsWords(q && fold(q), ['searchText']));
  if (partnerID) matches = matches.where('partnerId', '=', partnerID);
  if (lastname) matches = matches.where(sql<boolean>`starts_with(lower(person ->> 'lastname'), lower(${lastname}))`);
  if (email) matches = matches.where(sql<boolean>`lower(person ->> 'email') = lower(${email})`);
  if (updatedSince) matches = matches.where('updatedAt', '>=', new Date(updatedSince));
  return queryList(matches, { sorts: SORTS, sortOrder, id: 'id' }, (rows) => rows.map(describeConsumer));
}
