import type { Config } from '../../config.ts';
import type { Tx } from '../../platform/database/db.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { type InstallerMail, queueInstallerMail } from '../certificates/installer-mail.ts';
import { aboutProject } from './change-project.ts';
import type { ProjectRow } from './tables.ts';

/** Tells installers of the status that staff have given their projects. A mail each, so that it is erased with its project. */
export async function mailStatuses(tx: Tx, config: Config, projects: ProjectRow[], now: Date): Promise<void> {
  for (const { id, brandId, installerId, name, status, statusReason, source } of projects) {
    if (source === 'MIGRATION') continue;
    const mail: InstallerMail = {
      ...{ brandId, installerId, about: aboutProject(id), bundle: 'mail-projects', values: { project: name } },
      write: (text) => ({
        subject: text(`${status}.subject`),
        intro: text(`${status}.intro`),
        facts: [[text('project'), `${name} (#${id})`]],
        quote: statusReason ?? undefined,
        action: { label: text('open'), url: portalUrl(config, `registration/${id}`) },
      }),
    };
    await queueInstallerMail(tx, config, mail, now);
  }
}
