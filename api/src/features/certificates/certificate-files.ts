import { brandSettings } from '../../core/brand-settings.ts';
import { loadPrintedTexts } from '../../core/brand-texts.ts';
import { loadSettings } from '../../core/settings.ts';
import type { MailFile } from '../../platform/mail/outbox.ts';
import type { Platform } from '../../platform/platform.ts';
import { drawCertificate } from './drawing/draw-certificate.ts';
import { certificateSettings } from './settings.ts';
import { certificateNumber } from './tables.ts';
import { verifyUrl } from './wording.ts';

type Services = Pick<Platform, 'db' | 'config'>;

/** Draws a certificate, unless it is no longer valid. */
export async function certificateFile({ db, config }: Services, id: number): Promise<MailFile | undefined> {
  const certificate = await db
    .selectFrom('certificates')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('brands', 'brands.id', 'brandId')
    .selectAll('certificates')
    .select(['brandId', 'brands.name as brandName', 'slug'])
    .where('certificates.id', '=', id)
    .where('certificates.status', '=', 'VALID')
    .executeTakeFirst();
  if (!certificate) return undefined;
  const setting = await loadSettings(db, certificate.brandId);
  const letterhead = {
    brandName: certificate.brandName,
    primaryColor: setting(brandSettings.primaryColor),
    secondaryColor: setting(brandSettings.secondaryColor),
    termsUrl: setting(certificateSettings.termsUrl),
    verifyUrl: verifyUrl(config, certificate.token),
  };
  const texts = await loadPrintedTexts(db, certificate.brandId, 'certificate', certificate.language);
  const content = await drawCertificate(certificate, letterhead, texts);
  return {
    filename: `${certificate.slug}-${certificateNumber(certificate)}.pdf`,
    contentType: 'application/pdf',
    content,
  };
}

/** Draws each only when the one before is taken. */
export async function* certificateFiles(services: Services, ids: number[]): AsyncGenerator<MailFile> {
  for (const id of ids) {
    const file = await certificateFile(services, id);
    if (file) yield file;
  }
}
