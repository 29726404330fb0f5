import { IANAZone } from 'luxon';
import { z } from 'zod';
import { calendarDate, country, id, ignoringReadOnly, instant, line, paragraph } from '../../http/fields.ts';
import { fold } from '../../platform/text.ts';
import { byLanguage } from '../content/schemas.ts';
import { coinAmount, currency } from '../ledger/amounts.ts';

const positiveMoney = (most: number) => z.strictObject({ amountMinor: z.int().min(1).max(most), currency });
const words = line(100).refine((text) => fold(text) !== '', {
  message: 'Must hold a word',
  params: { code: 'required' },
});
const levelCode = z.string().regex(/^[A-Z0-9_]{1,30}$/, 'Must be capital letters, digits and underscores');
const kilowatts = z.int().min(0).max(10_000_000);

const dayOfYear = z
  .string()
  .refine((day) => calendarDate.safeParse(`2001-${day}`).success, 'Must be a day that every year has, such as 03-31')
  .meta({ examples: ['03-31'] });

const rate = z.strictObject({
  family: words.describe("Words of the product's family, in any case and spacing"),
  models: z.array(words).max(50).describe("If there are any, the product's name or family must hold one of them"),
  coinsPerKw: coinAmount.min(0).max(10_000),
  startsOn: calendarDate.describe('The first installation date'),
  endsOn: calendarDate.nullable(),
});
export type Rate = z.infer<typeof rate>;

const level = z.strictObject({
  code: levelCode,
  name: line(50).min(1),
  minimumKw: kilowatts.min(1).describe('Registered in the previous year'),
  supportFund: positiveMoney(100_000_000_000).nullable().describe('Marketing budget that it brings each year'),
});
export type Level = z.infer<typeof level>;

export const programmeForm = z.strictObject({
  name: line(100).min(1),
  coinName: line(30).min(1).describe('In the plural'),
  active: z.boolean().describe('A programme that is switched off has no members. Its coins stay.'),
  countries: z.array(country).max(300),
  tiers: z.array(line(100).min(1)).max(100),
  timeZone: line(100).refine((zone) => IANAZone.isValidZone(zone), 'Must be a time zone such as Europe/Berlin'),
  currency,
  startsOn: calendarDate.describe('The first installation date that earns'),
  endsOn: calendarDate.nullable(),
  rates: z.array(rate).max(200),
  holdUnverified: z.boolean().describe('Whether coins wait for review when no delivery has the serial'),
  levels: z.array(level).max(20).describe('Lowest first'),
  levelLockDay: dayOfYear,
  expiryDay: dayOfYear.nullable().describe('Coins last through this day of the next year. Null: for ever.'),
  warningDays: z.array(z.int().min(1).max(365)).max(5).describe('How many days before an expiry partners are mailed'),
  reward: z.enum(['VOUCHER', 'BUDGET']).describe('What coins are spent on'),
  coinValue: positiveMoney(10_000_000).nullable().describe('Of one coin. Until it is set, none can be spent.'),
  voucherMonths: z.int().min(1).max(120).describe('How long a voucher is valid'),
  spendingStartsOn: calendarDate.nullable(),
  minimumLevel: levelCode.nullable().describe('The code of the lowest level that may spend'),
  minimumKw: kilowatts.describe('What a partner must have registered in all before it may spend'),
  termsRequired: z.boolean().describe('Whether a partner must accept the current terms before it may spend'),
});
export type ProgrammeForm = z.infer<typeof programmeForm>;

export const programme = z
  .object({ id, brand: z.string().describe("The brand's slug"), ...programmeForm.shape, termsVersion: z.int() })
  .meta({ id: 'Programme' });
export type ProgrammeResource = z.infer<typeof programme>;

export const programmePatch = ignoringReadOnly(programmeForm.partial(), programme);
export type ProgrammePatch = z.infer<typeof programmePatch>;

export const terms = z
  .object({
    version: z.int(),
    texts: z
      .record(z.string(), z.string())
      .describe("By language. They add to the programme's rules, and may be none."),
    publishedAt: instant,
  })
  .meta({ id: 'ProgrammeTerms' });
export type Terms = z.infer<typeof terms>;

export const newTerms = z.strictObject({
  texts: byLanguage(paragraph(50_000).min(1)).refine((texts) => Object.keys(texts).length > 0, {
    message: 'Must hold a text',
    params: { code: 'required' },
  }),
});
