import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound } from '../../platform/problem.ts';
import type { Ownership } from '../projects/forget-projects.ts';
import type { SaleRow } from '../sales/tables.ts';
import { getUser } from '../users/get-user.ts';
import { personalRecords, type RecordRow } from './find-records.ts';
import type { Choice } from './schemas.ts';

/** Under more last names than a household has, an address is a shop's or an installer's stand-in for its customers. */
const MOST_NAMES_OF_A_HOUSEHOLD = 3;

/** The records that an export or an erasure is about. */
export interface Chosen {
  records: RecordRow[];
  /** The address whose records were all asked for. */
  email?: string;
  incomplete: boolean;
}

/** All that hangs on the chosen records, within the actor's brands. */
export interface Person extends Chosen {
  brandIds: number[];
  userIds: number[];
  consumerIds: number[];
  /** The projects at whose site they are the contact. */
  siteIds: number[];
  leadIds: number[];
  subscriptionIds: number[];
  sales: SaleRow[];
  owned: Ownership[];
  claimIds: number[];
  requestIds: number[];
  /** The entries of their projects in awards. */
  entryIds: number[];
  /** Another brand has a sale or a project of one of the consumer records. */
  isShared: boolean;
}

export async function chooseRecords(db: Db, actor: Actor, choice: Choice): Promise<Chosen> {
  const email = choice.email?.toLowerCase();
  const named = choice.records.map(({ kind, id }) => sql`kind = ${kind} and id = ${id}`);
  const found = await personalRecords(db, actor)
    .selectAll()
    .where(sql<boolean>`(${sql.join([email ? sql`email = ${email}` : sql`false`, ...named], sql` or `)})`)
    .execute();
  const records = found.filter(({ inReach }) => inReach);
  const isFound = (key: Choice['records'][number]): boolean =>
    records.some(({ kind, id }) => kind === key.kind && id === key.id);
  if (!choice.records.every(isFound)) throw notFound('record');
  return { records, email, incomplete: records.length < found.length };
}

/** A consumer's account and, since they have proven their address, all that is stored with it. */
export async function ownRecords(db: Db, actor: Actor): Promise<Chosen> {
  const user = await getUser(db, actor.userId);
  const email = user.emailVerifiedAt ? user.email : undefined;
  const chosen = await chooseRecords(db, actor, { email, records: [{ kind: 'ACCOUNT', id: user.id }] });
  const lastnames = new Set(
    chosen.records.flatMap(({ company, lastname }) => (company ?? lastname)?.toLowerCase() ?? []),
  );
  if (lastnames.size <= MOST_NAMES_OF_A_HOUSEHOLD) return chosen;
  return {
    records: chosen.records.filter(({ kind }) => kind === 'ACCOUNT' || kind === 'SUBSCRIPTION'),
    incomplete: true,
  };
}

async function ownershipsOf(db: Db, consumerIds: number[]): Promise<(Ownership & { brandId: number })[]> {
  const projects = db.selectFrom('projects').select(['projects.id as projectId', 'brandId']);
  const present = await projects.where('consumerId', '=', anyOf(consumerIds)).execute();
  const former = await projects
    .innerJoin('formerOwners', 'formerOwners.projectId', 'projects.id')
    .select('until')
    .where('formerOwners.consumerId', '=', anyOf(consumerIds))
    .execute();
  return [...present, ...former];
}

/** The claims, requests or entries of the person's projects, but for those made after a project had changed hands. */
async function madeUntilHandedOver(
  db: Db,
  table: 'claims' | 'projectRequests' | 'contestEntries',
  owned: Ownership[],
): Promise<number[]> {
  const rows = await db
    .selectFrom(table)
    .select(['id', 'projectId', 'createdAt'])
    .where('projectId', '=', anyOf(owned.map(({ projectId }) => projectId)))
    .execute();
  return rows
    .filter((row) =>
      owned.some(({ projectId, until }) => projectId === row.projectId && row.createdAt <= (until ?? row.createdAt)),
    )
    .map(({ id }) => id);
}

export async function findPerson(db: Db, { brandIds }: Actor, chosen: Chosen): Promise<Person> {
  const idsOf = (kind: RecordRow['kind']): number[] =>
    chosen.records.flatMap((own) => (own.kind === kind ? own.id : []));
  const userIds = idsOf('ACCOUNT');
  // In a transaction, the lock keeps a new sale or project from naming them meanwhile.
  const consumers = await db
    .selectFrom('consumers')
    .select('id')
    .where(({ eb, or }) => or([eb('id', '=', anyOf(idsOf('CONSUMER'))), eb('userId', '=', anyOf(userIds))]))
    .orderBy('id')
    .forUpdate()
    .execute();
  const consumerIds = consumers.map(({ id }) => id);
  const sales = await db.selectFrom('sales').selectAll().where('consumerId', '=', anyOf(consumerIds)).execute();
  const ownerships = await ownershipsOf(db, consumerIds);
  const takeOvers = await db
    .selectFrom('projectRequests')
    .select(['id', 'brandId'])
    .where('consumerId', '=', anyOf(consumerIds))
    .execute();

  const isOurs = ({ brandId }: { brandId: number }): boolean => brandIds.includes(brandId);
  const isShared = ![...sales, ...ownerships, ...takeOvers].every(isOurs);
  const owned = ownerships.filter(isOurs);
  const requestIds = await madeUntilHandedOver(db, 'projectRequests', owned);
  return {
    ...{ ...chosen, brandIds, userIds, consumerIds, owned, isShared },
    incomplete: chosen.incomplete || isShared,
    siteIds: idsOf('SITE_CONTACT'),
    leadIds: idsOf('LEAD'),
    subscriptionIds: idsOf('SUBSCRIPTION'),
    sales: sales.filter(isOurs),
    entryIds: await madeUntilHandedOver(db, 'contestEntries', owned),
    claimIds: await madeUntilHandedOver(db, 'claims', owned),
    requestIds: [...requestIds, ...takeOvers.filter(isOurs).map(({ id }) => id)],
  };
}
