import type { Schemas } from '../api/types.ts';

type Money = Schemas['Money'];

export const decimalsOf = (currency: string): number =>
  new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2;

export const inUnits = ({ amountMinor, currency }: Money): number => amountMinor / 10 ** decimalsOf(currency);

/** From what a number input holds. */
export const toMoney = (units: number | string, currency: string): Money => ({
  amountMinor: Math.round(Number(units) * 10 ** decimalsOf(currency)),
  currency,
});
