import { type Actor, can } from '../../core/actor.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { describeConsumer } from '../consumers/describe-consumer.ts';
import { checkProjectOpen } from '../projects/reach.ts';
import { type Loss, lossesOf, takesAll } from './disputes.ts';
import { checkRequestInReach, describeRequest } from './find-requests.ts';
import type { RequestDetails } from './schemas.ts';
import { formsOf, planSwaps } from './swaps.ts';
import { aboutRequest, type RequestRow } from './tables.ts';

interface Prospect {
  losses: Loss[];
  obstacle: RequestDetails['obstacle'];
}

/** What approving would meet today: serials can be taken, freed or removed while a request waits. */
async function prospectOf(
  db: Db,
  actor: Actor,
  {
    kind,
    status,
    projectId,
    swaps,
    disputed,
  }: Pick<RequestRow, 'kind' | 'status' | 'projectId' | 'swaps' | 'disputed'>,
): Promise<Prospect> {
  if (status !== 'OPEN' || !projectId) return { losses: [], obstacle: null };
  const project = await checkProjectOpen(db, actor, projectId);
  try {
    if (swaps.length > 0) await planSwaps(db, project, formsOf(swaps));
    return { losses: kind === 'DISPUTE' ? await lossesOf(db, project, disputed) : [], obstacle: null };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { losses: [], obstacle: { code: error.code, detail: error.message } };
  }
}

export async function readRequest(db: Db, actor: Actor, id: number): Promise<RequestDetails> {
  const row = await checkRequestInReach(db, actor, id);
  const { losses, obstacle } = await prospectOf(db, actor, row);
  const owner = await db.selectFrom('consumers').selectAll().where('id', '=', row.consumerId).executeTakeFirst();
  const otherProjects = [...groupBy(row.disputed, ({ holderId }) => holderId)].map(([holderId, serials]) => ({
    id: holderId,
    serials: serials.map(({ serial }) => serial),
    wouldBeEmpty: losses.some((loss) => loss.project.id === holderId && takesAll(loss)),
  }));
  return {
    ...describeRequest(row),
    panels: row.swaps,
    consumer: owner ? describeConsumer(owner) : null,
    disputedSerials: row.disputed.map(({ serial }) => serial),
    registerIfUpheld: row.registerIfUpheld,
    otherProjects: can(actor, 'reviews.write') ? otherProjects : [],
    obstacle,
    files: await attachmentsOf(db, aboutRequest(id)),
  };
}
