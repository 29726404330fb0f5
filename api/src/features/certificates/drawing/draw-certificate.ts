import type { Texts } from '../../../core/brand-texts.ts';
import { Pdf } from '../../../platform/pdf/pdf.ts';
import { type CertificateRow, certificateNumber } from '../tables.ts';
import { wordingOf } from '../wording.ts';
import { drawAnnex } from './annex.ts';
import { drawFrontPage } from './front-page.ts';
import { type Letterhead, MARGIN } from './sheet.ts';

const LETTER_COUNTRIES = ['US', 'CA', 'MX'];

export function drawCertificate(certificate: CertificateRow, letterhead: Letterhead, texts: Texts): Promise<Buffer> {
  const { country, issuedAt } = certificate;
  const wording = wordingOf(texts, country);
  const options = {
    title: `${wording.text('title')} ${certificateNumber(certificate)}`,
    author: letterhead.brandName,
    language: texts.language,
    createdAt: issuedAt,
    size: LETTER_COUNTRIES.includes(country) ? 'LETTER' : 'A4',
  };
  return Pdf.draw(options, async (pdf) => {
    const sheet = { ...letterhead, ...wording, pdf, certificate, width: pdf.width - 2 * MARGIN };
    drawFrontPage(sheet);
    await drawAnnex(sheet);
  });
}
