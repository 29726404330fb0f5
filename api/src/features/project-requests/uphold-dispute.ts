import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { changePanels } from '../projects/change-panels.ts';
import { reverseProjects } from '../projects/change-status.ts';
import { freeRetiredSerials } from '../projects/claim-serials.ts';
import { readProject } from '../projects/describe-projects.ts';
import { refusedField } from '../projects/references.ts';
import { registerProject } from '../projects/register-project.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { type Loss, lossesOf, takesAll } from './disputes.ts';
import { mailLoss, reasonForLoss } from './request-mail.ts';
import type { RequestRow } from './tables.ts';

async function take(tx: Tx, config: Config, actor: Actor, loss: Loss, reverse: boolean, now: Date): Promise<void> {
  const { project, serials, panels } = loss;
  const keys = serials.map(({ key }) => key);
  await freeRetiredSerials(tx, project.id, keys);
  if (project.status === 'REVERSED') return;

  if (reverse) await reverseProjects(tx, actor, [project.id], await reasonForLoss(tx, project), now);
  else {
    const remove = panels.map((serialnumber) => ({ serialnumber }));
    await changePanels(tx, actor, project.id, { remove, add: [] }, now);
  }
  await mailLoss(tx, config, loss, reverse, now);
}

async function registerIfReady(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { missing, warnings } = await readProject(tx, actor, id);
  if (missing.length > 0 || warnings.some(({ code }) => code === 'SERIALS_TAKEN')) return;
  await registerProject(tx, actor, id, now);
}

/** The caller has locked the draft and the other projects. */
export async function upholdDispute(
  tx: Tx,
  config: Config,
  actor: Actor,
  { draft, request, reverseIds }: { draft: ProjectRow; request: RequestRow; reverseIds: number[] },
  now: Date,
): Promise<void> {
  const losses = await lossesOf(tx, draft, request.disputed);
  if (reverseIds.some((id) => !losses.some(({ project }) => project.id === id))) {
    throw refusedField('/reverseProjectIDs', 'not_in_dispute', 'The project holds none of the disputed serials');
  }
  for (const loss of losses) {
    await take(tx, config, actor, loss, takesAll(loss) || reverseIds.includes(loss.project.id), now);
  }
  if (request.registerIfUpheld) await registerIfReady(tx, actor, draft.id, now);
}
