import { randomId } from '@mantine/hooks';
import type { ApiForm } from '../../components/form/use-api-form.ts';
import { inUnits, toMoney } from '../../lib/money.ts';
import type { Money, Programme } from '../coins/coins.ts';

/** A number input holds a text while it is empty or half typed. */
type Typed = number | string;

const typed = (money: Money | null): Typed => (money ? inUnits(money) : '');

/** The form's values: money in whole units, and a key for each row. */
export function valuesOf({ id: _id, brand: _brand, termsVersion: _version, ...programme }: Programme) {
  return {
    ...programme,
    coinValue: typed(programme.coinValue),
    warningDays: programme.warningDays.map(String),
    rates: programme.rates.map((rate, index) => ({ ...rate, key: `${index}`, coinsPerKw: rate.coinsPerKw as Typed })),
    levels: programme.levels.map((level) => ({
      ...level,
      minimumKw: level.minimumKw as Typed,
      supportFund: typed(level.supportFund),
    })),
  };
}

export type Values = ReturnType<typeof valuesOf>;
export type RulesForm = ApiForm<Values>;

export function bodyOf(values: Values) {
  const { currency } = values;
  const money = (units: Typed): Money | null => (units === '' ? null : toMoney(units, currency));
  return {
    ...values,
    coinValue: money(values.coinValue),
    minimumKw: Number(values.minimumKw),
    voucherMonths: Number(values.voucherMonths),
    minimumLevel: values.levels.find(({ code }) => code === values.minimumLevel)?.code ?? null,
    warningDays: values.warningDays.map(Number),
    rates: values.rates.map(({ key: _key, ...rate }) => ({ ...rate, coinsPerKw: Number(rate.coinsPerKw) })),
    levels: values.levels.map((level) => ({
      ...level,
      minimumKw: Number(level.minimumKw),
      supportFund: money(level.supportFund),
    })),
  };
}

export const newRate = (): Values['rates'][number] => ({
  key: randomId(),
  family: '',
  models: [],
  coinsPerKw: '',
  startsOn: '',
  endsOn: null,
});

/** A level keeps its code when it is renamed, so partners keep their level. */
export const newLevel = (): Values['levels'][number] => ({
  code: randomId('LEVEL_').toUpperCase(),
  name: '',
  minimumKw: '',
  supportFund: '',
});
