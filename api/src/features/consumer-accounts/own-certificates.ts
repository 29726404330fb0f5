import type { Db } from '../../platform/database/db.ts';
import { certificateNumber } from '../certificates/tables.ts';
import { describeTerms } from '../certificates/warranty-terms.ts';
import { consumersEnteredFor } from '../consumers/entered-for.ts';
import type { OwnCertificate } from './schemas.ts';

/** The valid certificates of the projects that a user owns now. */
export async function ownCertificates(db: Db, userId: number): Promise<OwnCertificate[]> {
  const rows = await db
    .selectFrom('certificates')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('brands', 'brands.id', 'brandId')
    .select(['certificates.id', 'projectId', 'certificates.version', 'certificates.site', 'installer', 'terms'])
    .select(['certificates.installationDate', 'certificates.panelCount', 'certificates.panelWatts'])
    .select('brands.name as brandName')
    .where('certificates.status', '=', 'VALID')
    .where('consumerId', 'in', consumersEnteredFor(userId))
    .orderBy('projectId', 'desc')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    number: certificateNumber(row),
    brandName: row.brandName,
    installerName: row.installer.name,
    city: row.site?.address.city ?? null,
    installationDate: row.installationDate,
    panelCount: row.panelCount,
    size: row.panelWatts / 1000,
    terms: describeTerms(row),
  }));
}
