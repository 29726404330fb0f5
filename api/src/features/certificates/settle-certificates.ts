import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Insertable } from 'kysely';
import { publish, type WebhookEvent } from '../../core/webhooks.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { type Content, type Due, loadContents } from './load-contents.ts';
import { orderMailings } from './mailings.ts';
import type { CertificateRow, Reason } from './tables.ts';
import { grantTerms } from './warranty-terms.ts';

/** Installers and products count by their ids, so that renaming one does not mail thousands of new certificates. */
const COMPARED: [Reason, (content: Content) => unknown][] = [
  ['OWNER', ({ owner }) => owner],
  ['SITE', ({ site }) => site],
  ['INSTALLER', ({ installer }) => installer.id],
  ['DATE', ({ installationDate }) => installationDate],
  [
    'PANELS',
    ({ models }) => models.map(({ productID, watts, quantity, serials }) => [productID, watts, quantity, serials]),
  ],
];

function reasonsToReplace(latest: CertificateRow, { content, chosenLanguage }: Due): Reason[] {
  if (latest.status !== 'VALID') return ['REVALIDATED'];
  const reasons = COMPARED.filter(([, part]) => !isDeepStrictEqual(part(latest), part(content))).map(([name]) => name);
  return chosenLanguage && chosenLanguage !== latest.language ? [...reasons, 'LANGUAGE'] : reasons;
}

function nextVersion(due: Due, latest: CertificateRow | undefined, now: Date): Insertable<Tables['certificates']> | [] {
  const reasons = latest ? reasonsToReplace(latest, due) : [];
  if (latest && reasons.length === 0) return [];
  const { content } = due;
  const { certified, terms } = grantTerms(content, due, latest);
  return {
    ...content,
    projectId: due.project.id,
    version: (latest?.version ?? 0) + 1,
    token: randomBytes(16).toString('base64url'),
    status: 'VALID',
    reasons,
    certified,
    terms: JSON.stringify(terms),
    owner: content.owner && JSON.stringify(content.owner),
    site: content.site && JSON.stringify(content.site),
    installer: JSON.stringify(content.installer),
    models: JSON.stringify(content.models),
    issuedAt: now,
  };
}

async function latestVersions(tx: Tx, projects: ProjectRow[]): Promise<Map<number, CertificateRow>> {
  const rows = await tx
    .selectFrom('certificates')
    .selectAll()
    .distinctOn('projectId')
    .where('projectId', '=', anyOf(projects.map(({ id }) => id)))
    .orderBy('projectId')
    .orderBy('version', 'desc')
    .execute();
  return new Map(rows.map((row) => [row.projectId, row]));
}

async function end(tx: Tx, rows: CertificateRow[], status: 'SUPERSEDED' | 'REVOKED', now: Date): Promise<void> {
  if (rows.length === 0) return;
  await tx
    .updateTable('certificates')
    .set({ status, endedAt: now, owner: null, site: null })
    .where('id', '=', anyOf(rows.map(({ id }) => id)))
    .execute();
}

/** Gives each registered project one valid certificate that shows it as it is, and the others none. Lock them first. */
export async function settleCertificates(
  tx: Tx,
  projects: ProjectRow[],
  authorId: number | null,
  now: Date,
): Promise<void> {
  const latest = await latestVersions(tx, projects);
  const validOf = (projectId: number): CertificateRow | [] => {
    const row = latest.get(projectId);
    return row?.status === 'VALID' ? row : [];
  };
  const registered = projects.filter(({ status }) => status === 'REGISTERED');
  const dues = await loadContents(tx, registered, now);
  const versions = dues.flatMap((due) => nextVersion(due, latest.get(due.project.id), now));
  const superseded = versions.flatMap(({ projectId }) => validOf(projectId));
  const revoked = projects.flatMap(({ id, status }) => (status === 'REGISTERED' ? [] : validOf(id)));

  await end(tx, superseded, 'SUPERSEDED', now);
  await end(tx, revoked, 'REVOKED', now);
  const insert = tx.insertInto('certificates').values(versions.map((version) => ({ authorId, ...version })));
  const issued = versions.length > 0 ? await insert.returning(['id', 'projectId']).execute() : [];

  const byId = new Map(projects.map((project) => [project.id, project]));
  const withProject = ({ id, projectId }: (typeof issued)[number]) => ({
    id,
    project: byId.get(projectId) as ProjectRow,
  });
  await orderMailings(tx, issued.map(withProject), now);
  const events = (rows: typeof issued, type: WebhookEvent['type'], version: number): WebhookEvent[] =>
    rows
      .map(withProject)
      .map(({ id, project }) => ({ type, id, version, brandId: project.brandId, partnerId: project.installerId }));
  await publish(tx, [...events(issued, 'certificate.issued', 1), ...events(revoked, 'certificate.revoked', 2)], now);
}
