import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import { spokenIn } from '../../core/languages.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { enclosingJob, queueTrackedMail } from '../../platform/mail/outbox.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { companyUsersWith } from '../users/recipients.ts';
import { certificateFile } from './certificate-files.ts';
import { certificateNumber, type Recipient } from './tables.ts';
import { verifyUrl, wordingOf } from './wording.ts';

export const sendCertificate = enclosingJob('send-certificate', certificateFile);

/** The company's own address, or else that of its first administrator. */
export async function installerMailbox(db: Db, id: number): Promise<{ to: string; language: string } | undefined> {
  const partners = db.selectFrom('partners').select(['email', 'country']);
  const { email, country } = await partners.where('id', '=', id).executeTakeFirstOrThrow();
  const [administrator] = await companyUsersWith(db, id, 'partners.write');
  const to = email ?? administrator?.email;
  return to ? { to, language: administrator?.language ?? spokenIn(country) } : undefined;
}

const loadValid = (db: Db, id: number) =>
  db
    .selectFrom('certificates')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('brands', 'brands.id', 'brandId')
    .leftJoin('consumers', 'consumers.id', 'consumerId')
    .select(['projectId', 'certificates.version', 'token', 'certificates.language', 'country', 'installer'])
    .select(['certificates.installationDate', 'certificates.panelWatts', 'slug', 'consumerId', 'person'])
    .where('certificates.id', '=', id)
    .where('certificates.status', '=', 'VALID')
    .executeTakeFirst();

/** Returns the mail's id, unless the recipient has no address or the certificate has ended. Its text names no consumer. */
export async function mailCertificate(
  tx: Tx,
  config: Config,
  { certificateId, recipient }: { certificateId: number; recipient: Recipient },
  now: Date,
): Promise<number | undefined> {
  const certificate = await loadValid(tx, certificateId);
  if (!certificate) return undefined;
  const { projectId, version, installer, person } = certificate;
  const isConsumer = recipient === 'CONSUMER';
  const mailbox = isConsumer
    ? person?.email && { to: person.email, language: certificate.language }
    : await installerMailbox(tx, installer.id);
  if (!mailbox) return undefined;

  const brand = await getBrand(tx, certificate.slug);
  const texts = await loadTexts(tx, brand.id, 'certificate', mailbox.language);
  const { language, text, day, size } = wordingOf(texts, certificate.country);
  const values = { brand: brand.name, installer: installer.name, number: certificateNumber(certificate) };
  const intro = text(`mail.${recipient}.intro`, values);
  const mail = brandMail(config, brand, await loadSettings(tx, brand.id), {
    language,
    subject: text(`mail.${recipient}.subject`, values),
    intro: version > 1 ? `${intro} ${text('mail.replaces')}` : intro,
    facts: [
      [text('number'), values.number],
      [text('installationDate'), day(certificate.installationDate)],
      [text('system'), size(certificate.panelWatts)],
    ],
    action: isConsumer
      ? { label: text('mail.verify'), url: verifyUrl(config, certificate.token) }
      : { label: text('mail.openProject'), url: portalUrl(config, `registration/${projectId}`) },
    closing: text(`mail.${recipient}.closing`, values),
  });
  const about = isConsumer ? `consumer:${certificate.consumerId}` : `project:${projectId}`;
  const enclosure = { job: sendCertificate.name, id: certificateId };
  return queueTrackedMail(tx, about, { ...mail, to: mailbox.to, enclosure }, now);
}
