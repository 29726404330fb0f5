import type { Actor } from '../core/actor.ts';
import { newRequest } from '../features/project-requests/schemas.ts';
import { submitRequest } from '../features/project-requests/submit-request.ts';
import { rejectRequest } from '../features/project-requests/work-on-requests.ts';
import { createProject } from '../features/projects/create-project.ts';
import { projectForm } from '../features/projects/schemas.ts';
import type { ProjectRow } from '../features/projects/tables.ts';
import { HOUR_MS, later, utcDate } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

type Roof = ProjectRow & { serials: string[] };

/** Delivered, and in no project. */
const SPARE_SERIALS = ['SV100599', 'SV100600'];

async function newestRoofs({ tx }: DemoWorld, installerId: number, limit: number): Promise<Roof[]> {
  const projects = await tx
    .selectFrom('projects')
    .selectAll()
    .where('installerId', '=', installerId)
    .where('status', '=', 'REGISTERED')
    .where('installationType', '=', 'RESIDENTIAL')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  const roofs: Roof[] = [];
  for (const project of projects) {
    const panels = tx.selectFrom('projectPanels').select('serial').where('projectId', '=', project.id).orderBy('id');
    roofs.push({ ...project, serials: (await panels.execute()).flatMap(({ serial }) => serial ?? []) });
  }
  return roofs;
}

/** A draft of the Berlin installer with three panels that a neighbour has registered. */
async function contestedDraft({ tx, solar, installer, now }: DemoWorld, actor: Actor, model: Roof): Promise<number> {
  const others = tx.selectFrom('projects').select('id').where('installerId', '!=', installer.partnerId);
  const holder = others.where('status', '=', 'REGISTERED').where('distributorId', '=', model.distributorId);
  const panels = await tx
    .selectFrom('projectPanels')
    .select(['serial', 'watts'])
    .where('projectId', '=', holder.orderBy('id', 'desc').limit(1))
    .orderBy('id')
    .limit(3)
    .execute();
  const address = { ...model.site?.address, street: 'Lindenallee', nr: '8' };
  const form = projectForm.parse({
    name: 'Carport Albrecht',
    systemSize: panels.reduce((sum, { watts }) => sum + (watts ?? 0), 0) / 1000,
    installationDate: utcDate(later(now, -72 * HOUR_MS)),
    distributorID: model.distributorId,
    consumer: { person: { firstname: 'Jana', lastname: 'Albrecht', address } },
    installationSite: { address },
    panels: panels.map(({ serial }) => ({ serialnumber: serial })),
  });
  return (await createProject(tx, actor, { brandId: solar.id, register: false }, form, now)).id;
}

/** An open request of each kind, and one that was rejected. */
export async function seedProjectCases(world: DemoWorld): Promise<void> {
  const { tx, config, installer, now } = world;
  const actor = await actorOf(world, 'SOLARADMIN', 'projects.write');
  const roofs = await newestRoofs(world, installer.partnerId, 5);
  const [mistyped, cancelled, broken, sold, running] = roofs as [Roof, Roof, Roof, Roof, Roof];
  const submit = (hoursAgo: number, projectID: number, kind: string, reason: string, fields = {}): Promise<number> =>
    submitRequest(tx, actor, newRequest.parse({ projectID, kind, reason, ...fields }), later(now, -hoursAgo * HOUR_MS));

  const rejected = await submit(240, running.id, 'REVERSAL', 'I think we registered this roof twice.');
  const reviewer = await actorOf(world, 'BACKOFFICEREV', 'reviews.write');
  const answer = 'We have only this one registration for the address, so it should stay.';
  await rejectRequest(tx, config, reviewer, rejected, answer, later(now, -220 * HOUR_MS));

  await submit(70, sold.id, 'OWNER_CHANGE', 'The house was sold last month.', {
    consumer: {
      person: {
        firstname: 'Mira',
        lastname: 'Hoffmann',
        email: 'mira.hoffmann@customer.example',
        address: sold.site?.address,
      },
    },
  });
  await submit(46, broken.id, 'PANEL_REPLACEMENT', 'A branch fell on the panel in a storm, and we have replaced it.', {
    panels: [{ serialnumber: broken.serials[0], newSerialnumber: SPARE_SERIALS[0] }],
  });
  await submit(28, cancelled.id, 'REVERSAL', 'The customer withdrew from the contract, and we took the system down.');
  await submit(5, mistyped.id, 'SERIAL_CHANGE', 'We copied the number from the box, not from the panel.', {
    panels: [{ serialnumber: mistyped.serials.at(-1), newSerialnumber: SPARE_SERIALS[1] }],
  });
  const draftId = await contestedDraft(world, actor, sold);
  await submit(0, draftId, 'DISPUTE', 'These three panels are on our delivery note, and we mounted them this week.', {
    registerIfUpheld: true,
  });
}
