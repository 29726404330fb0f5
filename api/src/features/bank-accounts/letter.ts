import { brandSettings } from '../../core/brand-settings.ts';
import { loadPrintedTexts } from '../../core/brand-texts.ts';
import { brandById } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import type { MailFile } from '../../platform/mail/outbox.ts';
import { MUTED, RULE, readable } from '../../platform/pdf/colors.ts';
import { Pdf } from '../../platform/pdf/pdf.ts';
import type { AccountRow } from './find-accounts.ts';
import { spacedIban } from './iban.ts';

const MARGIN = 60;
const LABEL_WIDTH = 140;
const SIGNATURE_LINE = 690;

const joined = (parts: (string | null)[], separator = ' '): string => parts.filter(Boolean).join(separator);

function drawFacts(pdf: Pdf, facts: [string, string | null][], top: number): number {
  const width = pdf.width - 2 * MARGIN - LABEL_WIDTH;
  let y = top;
  for (const [label, value] of facts) {
    if (!value) continue;
    pdf.text(label, { x: MARGIN, y, width: LABEL_WIDTH - 10, size: 10, color: MUTED, maxLines: 1 });
    y = pdf.text(value, { x: MARGIN + LABEL_WIDTH, y, width, size: 11, maxLines: 2 }) + 6;
    pdf.canvas.rect(MARGIN, y, pdf.width - 2 * MARGIN, 0.5).fill(RULE);
    y += 7;
  }
  return y;
}

function drawSignatures(pdf: Pdf, labels: string[]): void {
  const step = (pdf.width - 2 * MARGIN + 16) / labels.length;
  for (const [index, label] of labels.entries()) {
    const box = { x: MARGIN + index * step, y: SIGNATURE_LINE + 4, width: step - 16 };
    pdf.canvas.rect(box.x, SIGNATURE_LINE, box.width, 0.7).fill(MUTED);
    pdf.text(label, { ...box, size: 8.5, color: MUTED, maxLines: 2 });
  }
}

/** The letter of identification, filled in and ready to be signed. */
export async function drawLetter(db: Db, account: AccountRow, wanted: string): Promise<MailFile> {
  const brand = await brandById(db, account.brandId);
  const color = (await loadSettings(db, brand.id))(brandSettings.primaryColor);
  const company = await db
    .selectFrom('partners')
    .selectAll()
    .where('id', '=', account.partnerId)
    .executeTakeFirstOrThrow();
  const { street, nr, zipcode, city, country } = company;
  const reference = `IBV-${account.id}`;
  const { language, text } = await loadPrintedTexts(db, brand.id, 'mail-bank-accounts', wanted, { brand: brand.name });

  const options = { title: text('letter.title'), author: brand.name, language, createdAt: account.createdAt };
  const content = await Pdf.draw(options, (pdf) => {
    const column = { x: MARGIN, width: pdf.width - 2 * MARGIN };
    pdf.canvas.rect(0, 0, pdf.width, 10).fill(color);
    pdf.text(brand.name, { ...column, y: 52, size: 14, weight: 'bold', color: readable(color), maxLines: 1 });
    let y = pdf.text(text('letter.title'), { ...column, y: 92, size: 22, weight: 'bold', maxLines: 1 });
    y = pdf.text(reference, { ...column, y, size: 10, color: MUTED });
    y = drawFacts(
      pdf,
      [
        [text('company'), company.legalName ?? company.name],
        [text('address'), joined([joined([street, nr]), joined([zipcode, city]), country], ', ')],
        [text('vat'), account.salestaxid],
        [text('owner'), account.owner],
        ['IBAN', spacedIban(account.iban)],
        ['BIC', account.bic],
        [text('bank'), account.bankName],
      ],
      y + 24,
    );
    const declaration = joined([text('letter.declaration'), account.applyToBranches ? text('letter.branches') : null]);
    pdf.text(declaration, { ...column, y: y + 16, size: 11, maxLines: 9 });
    drawSignatures(
      pdf,
      ['letter.date', 'letter.name', 'letter.signature'].map((key) => text(key)),
    );
    pdf.text(text('letter.return'), { ...column, y: 770, size: 9, color: MUTED, maxLines: 2 });
  });
  return { filename: `${reference}.pdf`, contentType: 'application/pdf', content };
}
