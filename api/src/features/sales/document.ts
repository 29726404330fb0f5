import type { Actor } from '../../core/actor.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { loadPrintedTexts } from '../../core/brand-texts.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import { MUTED, RULE } from '../../platform/pdf/colors.ts';
import { Pdf } from '../../platform/pdf/pdf.ts';
import { Problem } from '../../platform/problem.ts';
import { readSale, salesWithNames } from './describe-sales.ts';
import type { Sale } from './schemas.ts';
import { dayIn, rewardFacts } from './wording.ts';

const MARGIN = 56;
const LABEL_WIDTH = 150;

type Row = [label: string, value: string | null | undefined];

function consumerLines({ consumer }: Sale): string | undefined {
  const { street, nr, zipcode, city } = consumer?.person.address ?? {};
  const parts = [[consumer?.name], [street, nr], [zipcode, city]].map((words) => words.filter(Boolean).join(' '));
  return parts.filter(Boolean).join(', ');
}

/** The confirmation of a submitted sale, as it stands today. */
export async function drawConfirmation(db: Db, actor: Actor, id: number, wanted: string, now: Date): Promise<Buffer> {
  const sale = await readSale(db, actor, id, now);
  if (!sale.submittedAt) throw new Problem(409, 'sale_not_submitted', 'A draft has no confirmation yet.');
  const row = await salesWithNames(db)
    .select('brands.name as brandName')
    .where('sales.id', '=', id)
    .executeTakeFirstOrThrow();
  const color = (await loadSettings(db, row.brandId))(brandSettings.primaryColor);
  const texts = await loadPrintedTexts(db, row.brandId, 'sales', wanted);
  const { language } = texts;
  const text = (key: string): string => texts.text(key, { id, date: dayIn(language, now) });

  const sections: Row[][] = [
    [
      [text('campaign'), sale.campaign.name],
      [text('submittedOn'), dayIn(language, sale.submittedAt)],
      [text('status'), text(`stage.${sale.stage}`)],
      ...rewardFacts(row, sale.couponCode, texts),
      [text('bankAccount'), sale.bankAccount?.maskedIban],
    ],
    [
      [text('consumer'), consumerLines(sale)],
      [text('store'), sale.storeName],
      [text('purchaseDate'), sale.purchaseDate && dayIn(language, sale.purchaseDate)],
      [text('invoiceNumber'), sale.invoiceNumber],
    ],
    sale.products.map(({ quantity, name, serialnumber, imei }, index) => [
      index === 0 ? text('products') : '',
      [`${quantity} × ${name}`, serialnumber, imei && `IMEI ${imei}`].filter(Boolean).join(' · '),
    ]),
  ];

  return Pdf.draw({ title: text('registration'), author: row.brandName, language, createdAt: now }, async (pdf) => {
    const box = { x: MARGIN, width: pdf.width - 2 * MARGIN };
    pdf.canvas.rect(0, 0, pdf.width, 12).fill(color);
    let y = pdf.text(row.brandName, { ...box, y: MARGIN, size: 13, weight: 'bold', maxLines: 1 });
    y = pdf.text(text('title'), { ...box, y: y + 24, size: 24, weight: 'bold', maxLines: 1 });
    y = pdf.text(text('registration'), { ...box, y, size: 12, color: MUTED }) + 10;
    for (const rows of sections) {
      pdf.canvas.rect(MARGIN, y + 10, box.width, 0.5).fill(RULE);
      y += 24;
      for (const [label, value] of rows) {
        if (!value) continue;
        if (y > pdf.height - 2.5 * MARGIN) {
          await pdf.addPage();
          y = MARGIN;
        }
        pdf.text(label, { x: MARGIN, y, width: LABEL_WIDTH - 10, size: 10.5, color: MUTED, maxLines: 1 });
        y =
          pdf.text(value, { x: MARGIN + LABEL_WIDTH, y, width: box.width - LABEL_WIDTH, size: 10.5, maxLines: 4 }) + 6;
      }
    }
    pdf.text(text('footer'), { ...box, y: pdf.height - MARGIN - 14, size: 9, color: MUTED, maxLines: 2 });
  });
}
