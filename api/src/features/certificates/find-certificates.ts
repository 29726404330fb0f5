import { type RawBuilder, sql } from 'kysely';
import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { endOfDay, startOfDay } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { checkProjectOpen, projectOpen } from '../projects/reach.ts';
import type { Certificate, CertificateDetails, CertificateFilter, CertificatesQuery } from './schemas.ts';
import { certificateNumber } from './tables.ts';
import { describeTerms } from './warranty-terms.ts';
import { verifyUrl } from './wording.ts';

export const MOST_IN_ARCHIVE = 2000;

const SORTS = {
  ISSUED: 'certificates.issuedAt',
  OWNER: sql`lower(owner ->> 'name')`,
  INSTALLED: 'certificates.installationDate',
  SIZE: 'certificates.panelWatts',
  ID: 'certificates.id',
};

const certificatesInReach = (db: Db, actor: Actor) =>
  db
    .selectFrom('certificates')
    .innerJoin('projects', 'projects.id', 'projectId')
    .select(['certificates.id', 'projectId', 'certificates.version', 'certificates.status', 'reasons', 'token'])
    .select(['name', 'externalId', 'owner', 'certificates.site', 'country', 'language', 'installer', 'certified'])
    .select(['certificates.installationDate', 'certificates.panelCount', 'certificates.panelWatts', 'terms'])
    .select(['issuedAt', 'endedAt'])
    .where(projectOpen(actor));

type Row = Awaited<ReturnType<ReturnType<typeof certificatesInReach>['execute']>>[number];

function describe(config: Config, row: Row): Certificate {
  const { projectId, name, externalId, owner, site, installer, panelWatts, token, ...shown } = row;
  return {
    ...shown,
    number: certificateNumber(row),
    project: { id: projectId, name, externalID: externalId },
    owner: owner?.name ?? null,
    city: site?.address.city ?? null,
    installer: { id: installer.id, name: installer.name },
    size: panelWatts / 1000,
    terms: describeTerms(row),
    verifyUrl: verifyUrl(config, token),
    issuedAt: row.issuedAt.toISOString(),
    endedAt: row.endedAt?.toISOString() ?? null,
  };
}

async function withMailings(db: Db, config: Config, row: Row): Promise<CertificateDetails> {
  const rows = await db
    .selectFrom('certificateMailings')
    .leftJoin('mails', 'mails.id', 'mailId')
    .select(['recipient', 'certificateMailings.createdAt', 'refusedAt'])
    .select(({ fn }) => fn.coalesce('mails.sentAt', 'certificateMailings.sentAt').as('sentAt'))
    .where('certificateId', '=', row.id)
    .orderBy('certificateMailings.id', 'desc')
    .execute();
  const mailings = rows.map(({ recipient, createdAt, sentAt, refusedAt }): CertificateDetails['mailings'][number] => ({
    recipient,
    status: sentAt ? 'SENT' : refusedAt ? 'REFUSED' : 'WAITING',
    createdAt: createdAt.toISOString(),
    sentAt: sentAt?.toISOString() ?? null,
  }));
  return { ...describe(config, row), mailings };
}

export async function readCertificate(db: Db, config: Config, actor: Actor, id: number): Promise<CertificateDetails> {
  const row = await certificatesInReach(db, actor).where('certificates.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('certificate');
  return withMailings(db, config, row);
}

export async function versionsOf(
  db: Db,
  config: Config,
  actor: Actor,
  projectId: number,
): Promise<CertificateDetails[]> {
  await checkProjectOpen(db, actor, projectId);
  const versions = certificatesInReach(db, actor).where('projectId', '=', projectId);
  const rows = await versions.orderBy('certificates.version', 'desc').execute();
  return Promise.all(rows.map((row) => withMailings(db, config, row)));
}

export const noCertificate = (): Problem =>
  new Problem(409, 'no_certificate', 'Only a registered project has a valid certificate.');

/** It does not ask who may see the project. */
export async function validCertificateId(db: Db, projectId: number): Promise<number> {
  const valid = db.selectFrom('certificates').select('id').where('status', '=', 'VALID');
  const row = await valid.where('projectId', '=', projectId).executeTakeFirst();
  if (!row) throw noCertificate();
  return row.id;
}

const searched = (q: string): RawBuilder<boolean> => sql`(
  exists (
    select from (select
      lpad(project_id::text, greatest(6, length(project_id::text)), '0') || '-' || certificates.version as number,
      owner ->> 'name' as owner, certificates.site -> 'address' ->> 'city' as city, installer ->> 'name' as installer
    ) as shown
    where ${containsWords(q, ['projects.name', 'externalId', 'shown.number', 'shown.owner', 'shown.city', 'shown.installer'])})
  or project_id in (select project_id from project_panels where serial_key = ${q.toUpperCase()}))`;

async function matching(db: Db, actor: Actor, filter: CertificateFilter) {
  const { q, brand, status, projectID, installerID, country, from, to } = filter;
  const conditions = [
    sql`certificates.status = any(${status?.length ? status : ['VALID']}::text[])`,
    q && searched(q),
    brand && sql`projects.brand_id = ${(await actorBrand(db, actor, brand)).id}`,
    projectID?.length && sql`projects.id = any(${projectID}::int[])`,
    installerID && sql`projects.installer_id = ${installerID}`,
    country && sql`certificates.country = ${country}`,
    from && sql`issued_at >= ${startOfDay(from, 'utc')}`,
    to && sql`issued_at < ${endOfDay(to, 'utc')}`,
  ];
  return sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

export async function findCertificates(
  db: Db,
  config: Config,
  actor: Actor,
  query: CertificatesQuery,
): Promise<ListSource<Certificate>> {
  const matches = certificatesInReach(db, actor).where(await matching(db, actor, query));
  const order = { sorts: SORTS, sortOrder: query.sortOrder, id: 'certificates.id' };
  return queryList(matches, order, (rows) => rows.map((row) => describe(config, row)));
}

export async function idsForArchive(db: Db, actor: Actor, filter: CertificateFilter): Promise<number[]> {
  const rows = await certificatesInReach(db, actor)
    .where(await matching(db, actor, filter))
    .clearSelect()
    .select('certificates.id')
    .orderBy('projectId')
    .limit(MOST_IN_ARCHIVE + 1)
    .execute();
  if (rows.length === 0) throw notFound('certificate');
  if (rows.length > MOST_IN_ARCHIVE) {
    const detail = `An archive holds at most ${MOST_IN_ARCHIVE} certificates. Narrow the filter.`;
    throw new Problem(422, 'too_many_certificates', detail);
  }
  return rows.map(({ id }) => id);
}
