import { DateTime, Info } from 'luxon';
import { addToDate, type CalendarDate } from '../clock.ts';
import { fold } from '../text.ts';
import { Unreadable } from './cells.ts';

const TIME_OF_DAY = /[T ]\d{1,2}:\d{2}(:\d{2}(\.\d+)?)? ?([ap]m|Z|UTC|[+-]\d{2}:?\d{2})?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d{1,2})[-/.月] ?(\d{1,2})日?|(\d{2})(\d{2}))$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d{2})$/;
const DAY_COUNT = /^\d{5}([.,]\d+)?$/;

const NOT_A_DATE = new Unreadable('is not a date such as 2030-12-31', 'not_a_date');
const UNCLEAR_ORDER = new Unreadable(
  'may have the day or the month first. Write it as year-month-day',
  'date_order_unclear',
);

function dateOf(year: string | undefined, month: string | number | undefined, day?: string): CalendarDate | Unreadable {
  const fullYear = Number(year) + (year?.length === 2 ? 2000 : 0);
  if (!(fullYear >= 1900 && fullYear <= 9999 && month && day)) return NOT_A_DATE;
  return DateTime.utc(fullYear, Number(month), Number(day)).toISODate() ?? NOT_A_DATE;
}

function monthsByName(languages: readonly string[]): Map<string, number> {
  const lists = languages.flatMap((locale) =>
    (['long', 'short'] as const).flatMap((width) => [
      Info.months(width, { locale }),
      Info.monthsFormat(width, { locale }),
    ]),
  );
  return new Map(lists.flatMap((names) => names.map((name, index) => [fold(name), index + 1] as const)));
}

function withMonthName(text: string, months: Map<string, number>): CalendarDate | Unreadable {
  const month = fold(text)
    .split(/[ \d]+/)
    .map((word) => months.get(word))
    .findLast(Boolean);
  const [first, second, ...more] = text.match(/\d+/g) ?? [];
  if (!second || more.length > 0) return NOT_A_DATE;
  return first?.length === 4 ? dateOf(first, month, second) : dateOf(second, month, first);
}

const withoutTime = (cell: string): string => cell.normalize('NFKC').replace(/\s+/g, ' ').replace(TIME_OF_DAY, '');

/**
 * A reader for the dates of one column. Whether `03/04/2025` starts with the day is settled by the column's other
 * dates, or not at all. With dots, the day always comes first.
 */
export function dateReader(
  column: string[],
  { epoch1904, languages }: { epoch1904: boolean; languages: readonly string[] },
): (cell: string) => CalendarDate | Unreadable {
  const months = monthsByName(languages);
  const samples = column.map((cell) => YEAR_LAST.exec(withoutTime(cell))).filter((parts) => parts?.[2] !== '.');
  const dayFirst = samples.some((parts) => Number(parts?.[1]) > 12);
  const monthFirst = samples.some((parts) => Number(parts?.[3]) > 12);

  return (cell) => {
    const text = withoutTime(cell);
    if (DAY_COUNT.test(text)) {
      return addToDate(epoch1904 ? '1904-01-01' : '1899-12-30', { days: Number.parseInt(text, 10) });
    }
    const iso = YEAR_FIRST.exec(text);
    if (iso) return dateOf(iso[1], iso[2] ?? iso[4], iso[3] ?? iso[5]);

    const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
    if (!year) return withMonthName(text, months);
    if (separator === '.' || Number(first) > 12 || Number(first) === Number(second)) return dateOf(year, second, first);
    if (Number(second) > 12) return dateOf(year, first, second);
    if (dayFirst === monthFirst) return UNCLEAR_ORDER;
    return dayFirst ? dateOf(year, second, first) : dateOf(year, first, second);
  };
}
