import { z } from 'zod';
import { translator } from '../../core/texts.ts';
import { shorten } from '../../platform/spreadsheets/remarks.ts';

/** The portal's texts also name the templates' columns and explain the rows in a downloaded file. */
export const BUNDLE = 'portal-project-uploads';

export const remark = z
  .object({
    code: z.string(),
    column: z.string().describe('Its header. Empty if the remark is on the whole row.'),
    value: z.string(),
    otherRow: z.int().nullable().describe('The earlier row that has the same'),
  })
  .meta({ id: 'UploadRemark' });
export type Remark = z.infer<typeof remark>;

export const remarkOn = (code: string, column = '', value = '', otherRow: number | null = null): Remark => ({
  code,
  column,
  value: shorten(value),
  otherRow,
});

/** Puts remarks into words, each after its column and cell. */
export function explainer(language: string): (remarks: Remark[]) => string {
  const t = translator(BUNDLE, language);
  function explain({ code, column, value, otherRow }: Remark): string {
    const text = t(`remark.${code}`, { value, otherRow: otherRow ?? '' });
    return column ? `${value ? `${column} "${value}"` : column}: ${text}` : text;
  }
  return (remarks) => remarks.map(explain).join(' ');
}
