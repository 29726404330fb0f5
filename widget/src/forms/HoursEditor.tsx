import type { VNode } from 'preact';
import type { OpeningTime } from '../api.ts';
import { Field } from '../ui/Field.tsx';
import { Icon } from '../ui/Icon.tsx';
import { CLOSE } from '../ui/icons.ts';
import { PLUS } from '../ui/more-icons.ts';
import { toggled } from '../ui/TermChips.tsx';
import { WEEK, weekdayName } from '../ui/weekdays.ts';
import { useWidget } from '../widget.ts';
import { useForm } from './form-context.ts';

/** One range, `HH:MM` to `HH:MM`, on several weekdays. */
export interface HoursRow {
  days: number[];
  opens: string;
  closes: string;
}

/** Seven days each stay within the 50 ranges that the server takes. */
const MOST_ROWS = 7;
const OFFICE_HOURS: HoursRow = { days: [1, 2, 3, 4, 5], opens: '09:00', closes: '18:00' };

export function openingTimesOf(rows: HoursRow[]): OpeningTime[] {
  return rows.flatMap(({ days, opens, closes }) => {
    const [openingHour = 0, openingMinutes = 0] = opens.split(':').map(Number);
    const [closingHour = 0, closingMinutes = 0] = closes.split(':').map(Number);
    return days.map((dayOfWeek) => ({ dayOfWeek, openingHour, openingMinutes, closingHour, closingMinutes }));
  });
}

export function HoursEditor({ rows, onChange }: { rows: HoursRow[]; onChange(rows: HoursRow[]): void }): VNode {
  const { locale } = useWidget();
  const { t, faults } = useForm();

  function editor(row: HoursRow, index: number): VNode {
    const change = (part: Partial<HoursRow>): void => onChange(rows.with(index, { ...row, ...part }));
    return (
      <div key={index} class="hours-row stack">
        <div class="chips">
          {WEEK.map((day) => (
            <button
              key={day}
              type="button"
              class="chip"
              aria-pressed={row.days.includes(day)}
              onClick={() => change({ days: toggled(row.days, day) })}
            >
              {weekdayName(day, locale, 'short')}
            </button>
          ))}
        </div>
        <div class="row">
          {(['opens', 'closes'] as const).map((end) => (
            <Field key={end} label={t(`hours.${end}`)} fault={faults[end + index] && t('fault.required')}>
              {(control) => (
                <input
                  {...control}
                  type="time"
                  name={end + index}
                  required
                  value={row[end]}
                  onInput={(event) => change({ [end]: event.currentTarget.value })}
                />
              )}
            </Field>
          ))}
          <button
            type="button"
            class="button round"
            aria-label={t('hours.remove')}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Icon path={CLOSE} />
          </button>
        </div>
      </div>
    );
  }

  return (
    <fieldset class="stack">
      <legend>{t('hours.title')}</legend>
      {rows.map(editor)}
      {rows.length < MOST_ROWS && (
        <button
          type="button"
          class="button"
          onClick={() => onChange([...rows, rows.length > 0 ? { ...OFFICE_HOURS, days: [6] } : OFFICE_HOURS])}
        >
          <Icon path={PLUS} />
          {t('hours.add')}
        </button>
      )}
    </fieldset>
  );
}
