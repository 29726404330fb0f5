import type { Tx } from '../../platform/database/db.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { loadContents } from './load-contents.ts';

/** After an erasure, the valid certificates show their blanked projects. They keep their number and their terms. */
export async function forgetHolders(tx: Tx, projects: ProjectRow[], now: Date): Promise<void> {
  const registered = projects.filter(({ status }) => status === 'REGISTERED');
  for (const { project, content } of await loadContents(tx, registered, now)) {
    const { owner, site } = content;
    await tx
      .updateTable('certificates')
      .set({ owner: owner && JSON.stringify(owner), site: site && JSON.stringify(site) })
      .where('projectId', '=', project.id)
      .where('status', '=', 'VALID')
      .execute();
  }
}
