import Negotiator from 'negotiator';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadTexts, offeredLanguages } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import type { Api } from '../../http/api.ts';
import { ALWAYS_FORBIDDEN } from '../../http/security-headers.ts';
import type { Platform } from '../../platform/platform.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { certificateSettings } from './settings.ts';
import { PUBLIC_COLUMNS, type Verification, verifyHtml } from './verify-html.ts';

const TOKEN = /^[\w-]+$/;
const POLICY = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; ${ALWAYS_FORBIDDEN}`;

/** Its language is the certificate's, for a visitor who reads none of ours. */
async function verify({ db, config }: Platform, token: string): Promise<Verification> {
  const query = db
    .selectFrom('certificates')
    .innerJoin('projects', 'projects.id', 'projectId')
    .innerJoin('brands', 'brands.id', 'brandId')
    .select(PUBLIC_COLUMNS.map((column) => `certificates.${column}` as const))
    .select(['language', 'brandId', 'brands.name as brandName'])
    .where('token', '=', token);
  const certificate = TOKEN.test(token) ? await query.executeTakeFirst() : undefined;
  if (!certificate) return { language: 'en', brandId: (await getBrand(db)).id, links: {} };
  const setting = await settingsWithPages(db, config, certificate.brandId);
  return {
    certificate,
    language: certificate.language,
    brandId: certificate.brandId,
    brand: { name: certificate.brandName, color: setting(brandSettings.primaryColor) },
    links: {
      'link.conditions': setting(certificateSettings.termsUrl),
      'link.imprint': setting(brandSettings.imprintUrl),
      'link.privacy': setting(brandSettings.privacyUrl),
    },
  };
}

/** The page behind a certificate's QR code. */
export function verifyPageRoutes(app: Api, platform: Platform): void {
  const { db } = platform;
  // Without a schema, a mangled link gets the page too.
  app.get<{ Params: { token: string } }>('/verify/:token', { schema: { hide: true } }, async (request, reply) => {
    const verification = await verify(platform, request.params.token);
    const { brandId, language: own } = verification;
    const offered = await offeredLanguages(db, brandId, ['certificate']);
    const texts = await loadTexts(
      db,
      brandId,
      'certificate',
      new Negotiator(request).language([own, ...offered]) ?? own,
    );
    return reply
      .status(verification.certificate ? 200 : 404)
      .type('text/html; charset=utf-8')
      .headers({ 'content-security-policy': POLICY, 'x-robots-tag': 'noindex', vary: 'accept-language' })
      .send(verifyHtml(verification, texts));
  });
}
