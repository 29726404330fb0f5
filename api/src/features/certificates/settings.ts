import { z } from 'zod';
import { link } from '../../core/brand-settings.ts';
import { brandSetting } from '../../core/settings.ts';
import { line } from '../../http/fields.ts';

export const COVERS = ['product', 'power', 'labour'] as const;

const span = z.int().min(0).max(50);
const years = z.strictObject({ product: span, power: span, labour: span });
export type Years = z.infer<typeof years>;

const table = z.strictObject({
  standardSmall: years,
  standardLarge: years,
  certifiedSmall: years,
  certifiedLarge: years,
});

const warranty = z.strictObject({
  default: table,
  families: z
    .array(table.extend({ family: line(100).min(1) }))
    .max(100)
    .refine(
      (families) => new Set(families.map(({ family }) => family.toLowerCase())).size === families.length,
      'Must name each family once',
    ),
});
export type Warranty = z.infer<typeof warranty>;

export const certificateSettings = {
  warranty: brandSetting(
    'certificates.warranty',
    warranty,
    {
      default: {
        standardSmall: { product: 20, power: 25, labour: 0 },
        standardLarge: { product: 20, power: 25, labour: 0 },
        certifiedSmall: { product: 25, power: 25, labour: 25 },
        certifiedLarge: { product: 25, power: 25, labour: 10 },
      },
      families: [],
    },
    "Warranty years by product family, the installer's certification, and size: small is up to 25 kWp",
  ),
  termsUrl: brandSetting('certificates.termsUrl', link, null, 'Link to the warranty conditions, shown on certificates'),
};
