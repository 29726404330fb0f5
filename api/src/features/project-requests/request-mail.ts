import type { Config } from '../../config.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { installerMailbox } from '../certificates/certificate-mail.ts';
import { type InstallerMail, queueInstallerMail } from '../certificates/installer-mail.ts';
import { aboutProject } from '../projects/change-project.ts';
import type { ProjectRow } from '../projects/tables.ts';
import type { Loss } from './disputes.ts';
import { aboutRequest, type RequestRow } from './tables.ts';

const TEXTS = 'mail-project-requests';
const MOST_NAMED = 200;

const toInstallerOf = ({ brandId, installerId, name }: ProjectRow) => ({
  brandId,
  installerId,
  bundle: TEXTS,
  values: { project: name },
});

export async function mailDecision(
  tx: Tx,
  config: Config,
  { id, kind, authorId }: RequestRow,
  { project, status, answer }: { project: ProjectRow; status: 'APPROVED' | 'REJECTED'; answer?: string },
  now: Date,
): Promise<void> {
  const upheld = project.status === 'CONCEPT' ? 'upheld' : 'upheldAndRegistered';
  const write: InstallerMail['write'] = (text) => ({
    subject: text(`subject.${status}`),
    intro: text(kind === 'DISPUTE' && status === 'APPROVED' ? upheld : status),
    facts: [
      [text('request'), text(`kind.${kind}`)],
      [text('project'), project.name],
    ],
    quote: answer,
    action: { label: text('openRequest'), url: portalUrl(config, `project-request/${id}`) },
  });
  await queueInstallerMail(tx, config, { ...toInstallerOf(project), about: aboutRequest(id), authorId, write }, now);
}

/** It holds nobody's free text, which might name the installer who disputed. */
export async function mailLoss(tx: Tx, config: Config, loss: Loss, isReversed: boolean, now: Date): Promise<void> {
  const { project, serials } = loss;
  const named = serials.slice(0, MOST_NAMED).map(({ serial }) => serial);
  const write: InstallerMail['write'] = (text) => ({
    subject: text('loss.subject'),
    intro: `${text('loss.reason')} ${text(isReversed ? 'loss.reversed' : 'loss.removed')}`,
    facts: [
      [text('project'), project.name],
      [text('serials'), `${named.join(', ')}${serials.length > MOST_NAMED ? ` … (${serials.length})` : ''}`],
    ],
    action: { label: text('openProject'), url: portalUrl(config, `registration/${project.id}`) },
  });
  await queueInstallerMail(tx, config, { ...toInstallerOf(project), about: aboutProject(project.id), write }, now);
}

/** Why a project was reversed, in its installer's language. */
export async function reasonForLoss(db: Db, { brandId, installerId }: ProjectRow): Promise<string> {
  const mailbox = await installerMailbox(db, installerId);
  return (await loadTexts(db, brandId, TEXTS, mailbox?.language ?? 'en')).text('loss.reason');
}
