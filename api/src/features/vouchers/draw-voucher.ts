import { inkOn, MUTED, RULE, readable } from '../../platform/pdf/colors.ts';
import { Pdf } from '../../platform/pdf/pdf.ts';
import type { Wording } from './wording.ts';

const MARGIN = 56;
const PADDING = 28;
const QR_SIZE = 132;

export interface Sheet extends Wording {
  createdAt: Date;
  primaryColor: string;
  secondaryColor: string;
  checkUrl: string;
}

function drawHead(pdf: Pdf, { values, primaryColor, secondaryColor }: Sheet): void {
  const box = { x: MARGIN, width: pdf.width - 2 * MARGIN, color: inkOn(secondaryColor), maxLines: 1 };
  pdf.canvas.rect(0, 0, pdf.width, 124).fill(secondaryColor);
  pdf.canvas.rect(0, 124, pdf.width, 6).fill(primaryColor);
  pdf.text(values.brand, { ...box, y: 38, size: 24, weight: 'bold' });
  pdf.text(values.programme, { ...box, y: 74, size: 12 });
}

/** Returns where it ends. */
function drawCoupon(pdf: Pdf, { text, values, secondaryColor, checkUrl }: Sheet, top: number): number {
  const width = pdf.width - 2 * MARGIN;
  const box = { x: MARGIN + PADDING, width: width - 3 * PADDING - QR_SIZE, maxLines: 1 };
  pdf.text(text('title'), { ...box, y: top + 22, size: 16, color: MUTED });
  pdf.text(values.value, { ...box, y: top + 44, size: 40, weight: 'bold', color: readable(secondaryColor) });
  pdf.text(text('code'), { ...box, y: top + 116, size: 9, color: MUTED });
  pdf.text(values.code, { ...box, y: top + 129, size: 23, weight: 'bold' });
  pdf.qrCode(checkUrl, MARGIN + width - PADDING - QR_SIZE, top + PADDING, QR_SIZE);

  pdf.canvas.rect(box.x, top + 188, width - 2 * PADDING, 0.6).fill(RULE);
  const facts = [
    [text('holder'), values.partner, box.x, box.width],
    [text('validUntil'), values.validUntil, MARGIN + width - PADDING - QR_SIZE, QR_SIZE],
  ] as const;
  for (const [label, value, x, room] of facts) {
    pdf.text(label, { x, y: top + 204, width: room, size: 9, color: MUTED, maxLines: 1 });
    pdf.text(value, { x, y: top + 218, width: room, size: 12, weight: 'bold', maxLines: 2 });
  }
  pdf.canvas.roundedRect(MARGIN, top, width, 268, 12).lineWidth(1).dash(5, { space: 4 }).stroke(MUTED).undash();
  return top + 268;
}

export function drawVoucher(sheet: Sheet): Promise<Buffer> {
  const { text, values, language, createdAt } = sheet;
  const title = `${values.brand}: ${text('title')} ${values.number}`;
  return Pdf.draw({ title, author: values.brand, language, createdAt }, (pdf) => {
    const box = { x: MARGIN, width: pdf.width - 2 * MARGIN };
    drawHead(pdf, sheet);
    let y = drawCoupon(pdf, sheet, 176) + 40;
    for (const part of ['forHolder', 'forDistributor', 'conditions']) {
      y = pdf.text(text(`${part}.title`), { ...box, y, size: 11, weight: 'bold' });
      y = pdf.text(text(part), { ...box, y: y + 2, size: 10.5 }) + 18;
    }
    pdf.text(text('footer'), { ...box, y: pdf.height - 64, size: 8.5, color: MUTED, maxLines: 2 });
  });
}
