import { setImmediate } from 'node:timers/promises';
import { batches } from '../../../platform/batches.ts';
import { MUTED, readable } from '../../../platform/pdf/colors.ts';
import { certificateNumber, type Model } from '../tables.ts';
import { FAMILIES_ON_FRONT } from './front-page.ts';
import { drawRule, MARGIN, type Sheet } from './sheet.ts';
import { drawTermsHead, drawTermsRow, TERMS_HEAD_HEIGHT, TERMS_ROW_HEIGHT } from './terms-table.ts';

const TOP = 112;
const COMPACT_FROM = 200;
/** Of a capital letter, in parts of the type's size. */
const CHARACTER_WIDTH = 0.64;

/** The pages after the first, filled from top to bottom. */
class Annex {
  private y = Number.POSITIVE_INFINITY;
  private page = 1;

  constructor(private readonly sheet: Sheet) {}

  /** Where to draw something of this height. It starts a page unless there is room for `needed`. */
  async take(height: number, needed = height): Promise<number> {
    if (this.y + needed > this.sheet.pdf.height - MARGIN) await this.turnPage();
    this.y += height;
    return this.y - height;
  }

  private async turnPage(): Promise<void> {
    const { pdf, text, width, brandName, certificate, primaryColor, secondaryColor } = this.sheet;
    await pdf.addPage();
    const line = { x: MARGIN, width, maxLines: 1 };
    const number = text('numbered', { number: certificateNumber(certificate) });
    pdf.text(`${brandName} · ${text('title')} · ${number}`, { ...line, y: 52, size: 9, color: MUTED });
    pdf.text(text('annex'), { ...line, y: 66, size: 17, weight: 'bold', color: readable(secondaryColor) });
    drawRule(this.sheet, 98, primaryColor);
    const page = text('page', { page: ++this.page });
    pdf.text(page, { ...line, y: pdf.height - 52, size: 8, color: MUTED, align: 'right' });
    this.y = TOP;
  }
}

async function drawModel(sheet: Sheet, annex: Annex, { name, watts, quantity, serials }: Model): Promise<void> {
  const { pdf, text, width, number } = sheet;
  const line = { x: MARGIN, width, maxLines: 1 };
  const top = await annex.take(38, 60);
  const facts = [
    watts && `${number(watts)} Wp`,
    text('panelCount', { count: number(quantity) }),
    quantity > serials.length && text('withoutSerial', { count: number(quantity - serials.length) }),
  ];
  const below = pdf.text(name, { ...line, y: top, size: 11.5, weight: 'bold' });
  pdf.text(facts.filter(Boolean).join(' · '), { ...line, y: below, size: 9, color: MUTED });

  const size = sheet.certificate.panelCount < COMPACT_FROM ? 9.5 : 7;
  const longest = serials.reduce((most, serial) => Math.max(most, serial.length), 10);
  const columns = Math.max(1, Math.floor(width / ((longest + 2) * size * CHARACTER_WIDTH)));
  const step = width / columns;
  for (const [index, row] of [...batches(serials, columns)].entries()) {
    const y = await annex.take(size * 1.55);
    for (const [column, serial] of row.entries()) {
      pdf.text(serial, { x: MARGIN + column * step, y, width: step - size / 2, size, maxLines: 1 });
    }
    // A whole page of serials would hold up the server noticeably.
    if (index % 5 === 4) await setImmediate();
  }
  await annex.take(14, Number.NEGATIVE_INFINITY);
}

export async function drawAnnex(sheet: Sheet): Promise<void> {
  const annex = new Annex(sheet);
  const further = sheet.certificate.terms.slice(FAMILIES_ON_FRONT);
  if (further.length > 0) {
    drawTermsHead(sheet, await annex.take(TERMS_HEAD_HEIGHT));
    for (const terms of further) drawTermsRow(sheet, terms, await annex.take(TERMS_ROW_HEIGHT));
    await annex.take(14, Number.NEGATIVE_INFINITY);
  }
  for (const model of sheet.certificate.models) await drawModel(sheet, annex, model);
}
