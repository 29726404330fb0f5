import { MUTED, RULE, readable } from '../../../platform/pdf/colors.ts';
import { COVERS } from '../settings.ts';
import type { FamilyTerms } from '../tables.ts';
import { lastCoveredDay } from '../warranty-terms.ts';
import { drawRule, MARGIN, type Sheet } from './sheet.ts';

export const TERMS_HEAD_HEIGHT = 20;
export const TERMS_ROW_HEIGHT = 42;
const FIRST_COLUMN = 104;
const GAP = 8;

function column({ width }: Sheet, index: number): { x: number; width: number; maxLines: number } {
  const step = (width - FIRST_COLUMN) / COVERS.length;
  return { x: MARGIN + FIRST_COLUMN + index * step, width: step - GAP, maxLines: 1 };
}

export function drawTermsHead(sheet: Sheet, y: number): void {
  const { pdf, text } = sheet;
  const label = { y, size: 8.5, color: MUTED };
  pdf.text(text('family'), { ...label, x: MARGIN, width: FIRST_COLUMN - GAP, maxLines: 1 });
  for (const [index, cover] of COVERS.entries()) pdf.text(text(cover), { ...label, ...column(sheet, index) });
  drawRule(sheet, y + TERMS_HEAD_HEIGHT - 3, sheet.primaryColor);
}

export function drawTermsRow(sheet: Sheet, terms: FamilyTerms, y: number): void {
  const { pdf, text, certificate } = sheet;
  const name = { x: MARGIN, y: y + 4, width: FIRST_COLUMN - GAP, size: 11, maxLines: 2 };
  pdf.text(terms.family ?? text('panels'), { ...name, weight: 'bold' });
  for (const [index, cover] of COVERS.entries()) {
    const cell = column(sheet, index);
    const end = lastCoveredDay(certificate.installationDate, terms[cover]);
    if (end) {
      const color = readable(sheet.secondaryColor);
      pdf.text(sheet.years(terms[cover]), { ...cell, y: y + 2, size: 13, weight: 'bold', color });
      pdf.text(text('until', { date: sheet.day(end) }), { ...cell, y: y + 21, size: 8, color: MUTED });
    } else pdf.text(text('notIncluded'), { ...cell, y: y + 6, size: 9.5, color: MUTED });
  }
  drawRule(sheet, y + TERMS_ROW_HEIGHT - 3, RULE);
}
