import { sql } from 'kysely';
import type { NameTest } from '../../core/erasure.ts';
import { publish, type WebhookEvent } from '../../core/webhooks.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetPapers } from '../attachments/forget-papers.ts';
import { wholeAddress } from '../consumers/describe-consumer.ts';
import { aboutProject } from './change-project.ts';
import { lockProjects } from './reach.ts';
import { nextVersions } from './settle-projects.ts';
import type { ProjectRow, Site } from './tables.ts';

/** A project that somebody owns or, with `until`, has owned. */
export interface Ownership {
  projectId: number;
  until?: Date;
}

/** Reports count by country and state. */
const regionOf = ({ address: { country, state } }: Site): Site => ({
  address: wholeAddress({ country, state }),
  company: null,
  person: null,
});

async function forgetOwner(tx: Tx, { id, site }: ProjectRow, until?: Date): Promise<void> {
  const project = tx.updateTable('projects').where('id', '=', id);
  await project.set({ name: `#${id}`, description: null, statusReason: null }).execute();
  await forgetPapers(tx, aboutProject(id), until);
  if (until) return;
  const place = { site: site && regionOf(site), siteKey: null, lat: null, lng: null, sitePlaced: true };
  await project.set({ ...place, sendToConsumer: false }).execute();
}

/**
 * Blanks what projects say about an owner, and the contacts at the sites of `siteIds`. An `externalID` without their
 * name stays, since it keeps a repeated upload from bringing them back. The projects are not settled again, so no
 * coin moves. Returns those that have changed.
 */
export async function forgetProjects(
  tx: Tx,
  { owned, siteIds }: { owned: Ownership[]; siteIds: number[] },
  holdsName: NameTest,
  now: Date,
): Promise<ProjectRow[]> {
  const ids = [...owned.map(({ projectId }) => projectId), ...siteIds];
  const byId = new Map((await lockProjects(tx, ids)).map((project) => [project.id, project]));
  for (const { projectId, until } of owned) await forgetOwner(tx, byId.get(projectId) as ProjectRow, until);
  const namedIds = ids.filter((id) => holdsName((byId.get(id) as ProjectRow).externalId));
  await tx.updateTable('projects').set({ externalId: null }).where('id', '=', anyOf(namedIds)).execute();
  const sites = tx.updateTable('projects').where('id', '=', anyOf(siteIds));
  await sites.set({ site: sql`site || '{"person": null}'` }).execute();

  const changed = await nextVersions(tx, ids, now);
  const events = changed.flatMap(({ id, version, status, brandId, installerId: partnerId }): WebhookEvent[] =>
    status === 'CONCEPT' ? [] : [{ type: 'project.updated', id, version, brandId, partnerId }],
  );
  await publish(tx, events, now);
  return changed;
}
