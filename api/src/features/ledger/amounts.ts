import { z } from 'zod';

/** Coins are stored as whole thousandths. */
export const PER_COIN = 1000;
export const MOST_COINS = 10_000_000;

export const asCoins = (thousandths: number): number => thousandths / PER_COIN;
export const asThousandths = (coins: number): number => Math.round(coins * PER_COIN);

export const coinAmount = z
  .number()
  .min(-MOST_COINS)
  .max(MOST_COINS)
  .refine((coins) => asCoins(asThousandths(coins)) === coins, {
    message: 'Must have at most three decimals',
    params: { code: 'too_many_decimals' },
  });

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

export const currency = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => CURRENCIES.has(code), 'Must be an ISO 4217 currency code')
  .meta({ examples: ['EUR'] });

export const money = z
  .object({ amountMinor: z.int().describe("In the currency's smallest unit"), currency: z.string() })
  .meta({ id: 'Money' });
export type Money = z.infer<typeof money>;

const perUnit = new Map<string, number>();

/** 100 for the euro, 1 for the yen. */
export function minorUnitsOf(currency: string): number {
  if (!perUnit.has(currency)) {
    const { maximumFractionDigits = 2 } = new Intl.NumberFormat('en', {
      style: 'currency',
      currency,
    }).resolvedOptions();
    perUnit.set(currency, 10 ** maximumFractionDigits);
  }
  return perUnit.get(currency) as number;
}

export const inUnits = ({ amountMinor, currency }: Money): number => amountMinor / minorUnitsOf(currency);

export const formatMoney = (value: Money, language: string): string =>
  inUnits(value).toLocaleString([language, 'en'], { style: 'currency', currency: value.currency });
