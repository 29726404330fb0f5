import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { INK } from './colors.ts';
import { type Run, runsOf, type Weight } from './fonts.ts';
import { wrap } from './wrap.ts';

export interface PdfOptions {
  title: string;
  author: string;
  language: string;
  createdAt: Date;
  size?: PDFKit.PDFDocumentOptions['size'];
}

/** Lengths are in points, from the page's top left corner. */
export interface TextBox {
  x: number;
  y: number;
  width: number;
  size: number;
  weight?: Weight;
  color?: string;
  align?: 'left' | 'center' | 'right';
  /** Text that would need more room than this many lines is set smaller. None is ever cut off. */
  maxLines?: number;
}

const LINE_HEIGHT = 1.4;
const BASELINE = 1.05;
const INDENTS = { left: 0, center: 0.5, right: 1 };

/** At a size of one point. Most lines are the same in every document, and measuring is most of the work. */
const widths = new LRUCache<string, number>({ max: 5000 });

type Encoder = typeof import('qrcode');

/** A document whose text may mix Latin, Greek, Cyrillic and Japanese. Shapes are drawn on `canvas`. */
export class Pdf {
  private constructor(
    readonly canvas: PDFKit.PDFDocument,
    private readonly encoder: Encoder,
  ) {}

  /** Gives the document that `draw` fills, starting on its first page. */
  static async draw(options: PdfOptions, draw: (pdf: Pdf) => void | Promise<void>): Promise<Buffer> {
    // Loaded late, since most processes never draw.
    const [{ default: Document }, encoder] = await Promise.all([import('pdfkit'), import('qrcode')]);
    const { title, author, language, createdAt, size = 'A4' } = options;
    const info = { Title: title, Author: author, CreationDate: createdAt };
    const canvas = new Document({ size, margin: 0, lang: language, displayTitle: true, font: '', info });
    await draw(new Pdf(canvas, encoder));
    await setImmediate();
    canvas.end();
    return buffer(canvas);
  }

  get width(): number {
    return this.canvas.page.width;
  }

  get height(): number {
    return this.canvas.page.height;
  }

  /** Lets the server answer others in between. */
  async addPage(): Promise<void> {
    await setImmediate();
    this.canvas.addPage();
  }

  widthOf(text: string, size: number, weight: Weight = 'regular'): number {
    const key = `${weight} ${text}`;
    const width =
      widths.get(key) ??
      runsOf(text, weight).reduce((sum, run) => sum + this.choose(run, 1).widthOfString(run.text), 0);
    widths.set(key, width);
    return width * size;
  }

  /** Returns where the text ends, to go on below. */
  text(content: string, box: TextBox): number {
    const { x, y, width, weight = 'regular', color = INK, align = 'left' } = box;
    const { lines, size } = this.fit(content.normalize('NFC').replace(/[\t\u202f]/g, '\u00a0'), box);
    this.canvas.fillColor(color);
    for (const [index, line] of lines.entries()) {
      let left = x + (width - this.widthOf(line, size, weight)) * INDENTS[align];
      const baseline = y + size * (index * LINE_HEIGHT + BASELINE);
      for (const run of runsOf(line, weight)) {
        this.choose(run, size).text(run.text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
        left += this.canvas.widthOfString(run.text);
      }
    }
    return y + lines.length * size * LINE_HEIGHT;
  }

  /** Leave a tenth of `size` blank around it. */
  qrCode(content: string, x: number, y: number, size: number): void {
    const { modules } = this.encoder.create(content, { errorCorrectionLevel: 'M' });
    this.canvas.save().translate(x, y);
    this.canvas.scale(size / modules.size);
    const squares = [...modules.data].map((isDark, index) =>
      isDark ? `${index % modules.size} ${Math.floor(index / modules.size)} 1 1 re\n` : '',
    );
    this.canvas.addContent(squares.join(''));
    this.canvas.fill('#000000').restore();
  }

  private fit(text: string, box: TextBox): { lines: string[]; size: number } {
    const room = (box.maxLines ?? Number.POSITIVE_INFINITY) * box.size;
    for (let size = box.size; ; size *= 0.92) {
      const lines = wrap(text, (line) => this.widthOf(line, size, box.weight) <= box.width);
      if (lines.length * size <= room) return { lines, size };
    }
  }

  private choose({ font }: Run, size: number): PDFKit.PDFDocument {
    // pdfkit takes a parsed font, though its types do not say so.
    return this.canvas.font(font as never, size);
  }
}
