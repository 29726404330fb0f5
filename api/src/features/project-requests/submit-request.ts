import type { Insertable } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { Problem } from '../../platform/problem.ts';
import { ownersOfConsumers } from '../consumers/find-consumers.ts';
import type { ConsumerInput } from '../consumers/schemas.ts';
import { createConsumers } from '../consumers/write-consumers.ts';
import { lockProject } from '../projects/reach.ts';
import { refusedField } from '../projects/references.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { changeTo } from './close-requests.ts';
import { serialsToDispute } from './disputes.ts';
import type { NewRequest } from './schemas.ts';
import { planSwaps, shownSwap } from './swaps.ts';

async function newOwnerId(tx: Tx, actor: Actor, project: ProjectRow, form: ConsumerInput, now: Date) {
  const { consumerID: id } = form;
  if (!id) return (await createConsumers(tx, [{ partnerId: project.installerId, form }], now))[0];
  if (id === project.consumerId) throw refusedField('/consumer/consumerID', 'same_owner', 'That is the present owner');
  if ((await ownersOfConsumers(tx, actor, [id])).get(id) === project.installerId) return id;
  throw refusedField('/consumer/consumerID', 'unknown_consumer', 'There is no such consumer');
}

async function particularsOf(
  tx: Tx,
  actor: Actor,
  project: ProjectRow,
  form: NewRequest,
  now: Date,
): Promise<Partial<Insertable<Tables['projectRequests']>>> {
  if (form.kind === 'DISPUTE') {
    return { disputed: JSON.stringify(await serialsToDispute(tx, project)), registerIfUpheld: form.registerIfUpheld };
  }
  if (project.status === 'CONCEPT') {
    throw new Problem(409, 'project_not_registered', 'A draft can be changed without a request.');
  }
  if (form.kind === 'REVERSAL') return {};
  if (form.kind === 'OWNER_CHANGE') return { consumerId: await newOwnerId(tx, actor, project, form.consumer, now) };
  return { swaps: JSON.stringify((await planSwaps(tx, project, form.panels)).map(shownSwap)) };
}

/** Returns the request's id. */
export async function submitRequest(tx: Tx, actor: Actor, form: NewRequest, now: Date): Promise<number> {
  const project = await lockProject(tx, actor, form.projectID);
  const { id: projectId, brandId, installerId } = project;
  const request = await tx
    .insertInto('projectRequests')
    .values({
      ...(await particularsOf(tx, actor, project, form, now)),
      ...{ projectId, brandId, installerId, kind: form.kind, reason: form.reason },
      ...{ status: 'OPEN', authorId: actor.userId, createdAt: now, updatedAt: now },
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'brandId', 'installerId'])
    .executeTakeFirst();
  if (!request) throw new Problem(409, 'request_open', 'The project has an open request of this kind.');
  await logChanges(tx, actor, [changeTo(request, 'CREATED')], now);
  return request.id;
}
