import { inkOn, MUTED, readable } from '../../../platform/pdf/colors.ts';
import type { TextBox } from '../../../platform/pdf/pdf.ts';
import { certificateNumber } from '../tables.ts';
import { addressLines } from '../wording.ts';
import { MARGIN, type Sheet } from './sheet.ts';
import { drawTermsHead, drawTermsRow, TERMS_HEAD_HEIGHT, TERMS_ROW_HEIGHT } from './terms-table.ts';

/** The terms of further families are on the next page. */
export const FAMILIES_ON_FRONT = 3;

const EDGE = 26;
const BAND_BOTTOM = 168;
const SEAL_RADIUS = 27;
const RAYS = 24;
const QR_SIZE = 70;
const FACTS_HEIGHT = 122;

const centred = ({ width }: Sheet): Pick<TextBox, 'x' | 'width' | 'align'> => ({ x: MARGIN, width, align: 'center' });

function drawFrame(sheet: Sheet): void {
  const { pdf, primaryColor, secondaryColor } = sheet;
  const inset = (by: number) => pdf.canvas.rect(by, by, pdf.width - 2 * by, pdf.height - 2 * by);
  inset(EDGE - 6)
    .lineWidth(2)
    .stroke(primaryColor);
  inset(EDGE).lineWidth(0.5).stroke(secondaryColor);
  pdf.canvas.rect(EDGE, EDGE, pdf.width - 2 * EDGE, BAND_BOTTOM - EDGE).fill(secondaryColor);
  pdf.canvas.rect(EDGE, BAND_BOTTOM, pdf.width - 2 * EDGE, 3).fill(primaryColor);
  const heading = { ...centred(sheet), color: inkOn(secondaryColor), maxLines: 1 };
  pdf.text(sheet.brandName, { ...heading, y: 48, size: 15, weight: 'bold' });
  pdf.text(sheet.text('title'), { ...heading, y: 73, size: 32 });
}

/** A sun with a tick, on the lower edge of the band. */
function drawSeal({ pdf: { canvas, width }, primaryColor }: Sheet): void {
  const ink = inkOn(primaryColor);
  const tips = Array.from({ length: 2 * RAYS }, (_, index) => {
    const [radius, angle] = [SEAL_RADIUS - 3 * (index % 2), (index * Math.PI) / RAYS];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
  canvas.save().translate(width / 2, BAND_BOTTOM + 1.5);
  canvas.circle(0, 0, SEAL_RADIUS + 4).fill('#ffffff');
  canvas.polygon(...tips).fill(primaryColor);
  canvas
    .circle(0, 0, SEAL_RADIUS - 8)
    .lineWidth(0.8)
    .stroke(ink);
  canvas.path('M -8 0.5 L -2.5 6 L 8.5 -6').lineWidth(3).lineCap('round').lineJoin('round').stroke(ink).restore();
}

function drawOwner(sheet: Sheet, top: number): number {
  const { pdf, text, certificate, brandName } = sheet;
  const color = readable(sheet.secondaryColor);
  let y = pdf.text(text('issuedTo'), { ...centred(sheet), y: top, size: 10, color: MUTED });
  y = pdf.text(certificate.owner?.name ?? '', { ...centred(sheet), y, size: 27, weight: 'bold', color, maxLines: 1 });
  const contact = certificate.owner?.contact;
  if (contact) y = pdf.text(contact, { ...centred(sheet), y, size: 12, maxLines: 1 });
  const statement = { x: MARGIN + 30, width: sheet.width - 60, y: y + 8, size: 10.5, maxLines: 3 };
  return pdf.text(text('statement', { brand: brandName }), { ...statement, align: 'center' });
}

function drawFacts(sheet: Sheet, top: number): void {
  const { pdf, text, certificate } = sheet;
  const { site, installer } = certificate;
  const half = sheet.width / 2;
  function fact(label: string, lines: (string | null | false)[], side: 0 | 1, y: number, maxLines: number): void {
    const box = { x: MARGIN + side * (half + 8), width: half - 8 };
    const below = pdf.text(text(label), { ...box, y: top + y, size: 8.5, color: MUTED, maxLines: 1 });
    pdf.text(lines.filter(Boolean).join('\n'), { ...box, y: below + 1, size: 11, maxLines });
  }
  const place = site ? [site.name, ...addressLines(site.address)] : [];
  fact('site', [...place, sheet.country(certificate.country)], 0, 0, 4);
  fact('installer', [installer.name, installer.city, certificate.certified && text('certified')], 1, 0, 4);
  fact('installationDate', [sheet.day(certificate.installationDate)], 0, 82, 1);
  const panels = text('panelCount', { count: sheet.number(certificate.panelCount) });
  fact('system', [`${sheet.size(certificate.panelWatts)} · ${panels}`], 1, 82, 1);
}

function drawCheck(sheet: Sheet, top: number): void {
  const { pdf, text, certificate, verifyUrl, termsUrl } = sheet;
  pdf.qrCode(verifyUrl, MARGIN, top, QR_SIZE);
  pdf.canvas.link(MARGIN, top, QR_SIZE, QR_SIZE, verifyUrl);
  const box = { x: MARGIN + QR_SIZE + 18, width: sheet.width - QR_SIZE - 18, size: 8, color: MUTED, maxLines: 1 };
  const number = text('numbered', { number: certificateNumber(certificate) });
  const issued = text('issuedOn', { date: sheet.day(certificate.issuedAt) });
  let y = pdf.text(`${number} · ${issued}`, { ...box, y: top - 3, size: 10, weight: 'bold', color: undefined });
  y = pdf.text(text('scan'), { ...box, y: y + 2 });
  y = pdf.text(verifyUrl, { ...box, y });
  y = pdf.text(text('conditions'), { ...box, y: y + 4, maxLines: 2 });
  if (termsUrl) pdf.text(termsUrl, { ...box, y });
}

export function drawFrontPage(sheet: Sheet): void {
  const { pdf, certificate } = sheet;
  const shown = certificate.terms.slice(0, FAMILIES_ON_FRONT);
  const termsHeight = TERMS_HEAD_HEIGHT + shown.length * TERMS_ROW_HEIGHT;
  const checkTop = pdf.height - EDGE - 30 - QR_SIZE;

  drawFrame(sheet);
  drawSeal(sheet);
  const ownerBottom = drawOwner(sheet, BAND_BOTTOM + 46 + 10 * (FAMILIES_ON_FRONT - shown.length));
  const gap = (checkTop - ownerBottom - FACTS_HEIGHT - termsHeight) / 3;
  drawFacts(sheet, ownerBottom + gap);
  const termsTop = ownerBottom + FACTS_HEIGHT + 1.8 * gap;
  drawTermsHead(sheet, termsTop);
  for (const [index, terms] of shown.entries()) {
    drawTermsRow(sheet, terms, termsTop + TERMS_HEAD_HEIGHT + index * TERMS_ROW_HEIGHT);
  }
  if (certificate.terms.length > shown.length) {
    pdf.text(sheet.text('moreFamilies'), { ...centred(sheet), y: termsTop + termsHeight, size: 8, color: MUTED });
  }
  drawCheck(sheet, checkTop);
}
