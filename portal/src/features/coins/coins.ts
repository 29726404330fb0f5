import type { Schemas } from '../../api/types.ts';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Account = Schemas['CoinAccount'];
export type Programme = Schemas['Programme'];
export type Money = Schemas['Money'];

/** An account that is, or was, in a programme. */
export type Enrolled = Account & { programme: Programme };

export const isEnrolled = (account: Account): account is Enrolled => account.programme !== null;

/** The formats that coins add to the common ones. */
export function useCoinFormat() {
  const format = useFormat();
  const t = useT('coins');
  return {
    ...format,
    coins: (amount: number, { coinName }: { coinName: string }) => `${format.number(amount)} ${coinName}`,
    signed: (amount: number) => format.number(amount, { signDisplay: 'exceptZero' }),
    kw: (amount: number | null) => (amount === null ? NO_VALUE : `${format.number(amount)}\u00a0kWp`),
    /** Takes `03-31`. */
    dayOfYear: (day: string) =>
      new Date(`2001-${day}T00:00`).toLocaleDateString(format.locale, { day: 'numeric', month: 'long' }),
    /** The presets' names are translated. */
    level(programme: Pick<Programme, 'levels'> | undefined, code: string | null): string {
      const name = programme?.levels.find((level) => level.code === code)?.name;
      return name ? t(`levelName.${name}`, { defaultValue: name }) : t('noLevel');
    },
  };
}
