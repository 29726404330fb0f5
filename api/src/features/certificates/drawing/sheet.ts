import type { Pdf } from '../../../platform/pdf/pdf.ts';
import type { CertificateRow } from '../tables.ts';
import type { Wording } from '../wording.ts';

export const MARGIN = 64;

/** What is drawn in the brand's look of today, while the certificate's own content is frozen. */
export interface Letterhead {
  brandName: string;
  primaryColor: string;
  secondaryColor: string;
  termsUrl: string | null;
  verifyUrl: string;
}

export interface Sheet extends Letterhead, Wording {
  pdf: Pdf;
  certificate: CertificateRow;
  /** Between the margins. */
  width: number;
}

export function drawRule({ pdf, width }: Sheet, y: number, color: string): void {
  pdf.canvas.rect(MARGIN, y, width, 0.6).fill(color);
}
