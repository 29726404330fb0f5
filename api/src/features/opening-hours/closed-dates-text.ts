import { DateTime } from 'luxon';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const SPAN = /^(?:(\d{4}) )?([a-z]{3}) ?(\d{1,2})(?: ?- ?(?:(\d{4}) )?(?:([a-z]{3}) ?)?(\d{1,2}))?$/i;
const LEAP_YEAR = 2024;
const MOST_DAYS = 366;

const monthNumber = (name: string): number =>
  MONTHS.findIndex((month) => month.toLowerCase() === name.toLowerCase()) + 1;

function readSpan(text: string): string[] | undefined {
  if (/^\d{4}-\d{2}-\d{2}$/.test(text)) return DateTime.fromISO(text).isValid ? [text] : undefined;
  const [, year, month, day, lastYear, lastMonth, lastDay] = SPAN.exec(text) ?? [];
  if (!month) return undefined;

  const [firstMonth, endMonth] = [monthNumber(month), monthNumber(lastMonth ?? month)];
  const crossesNewYear = endMonth < firstMonth;
  // A yearly span ends in a leap year, so that it includes 29 February.
  const firstYear = Number(year ?? LEAP_YEAR - Number(crossesNewYear));
  const first = DateTime.utc(firstYear, firstMonth, Number(day));
  const last = DateTime.utc(Number(lastYear ?? firstYear + Number(crossesNewYear)), endMonth, Number(lastDay ?? day));
  const length = last.diff(first, 'days').days + 1;
  if (!(length >= 1 && length <= MOST_DAYS)) return undefined;
  return Array.from({ length }, (_, days) => first.plus({ days }).toFormat(year ? 'yyyy-MM-dd' : 'MM-dd'));
}

/** Reads a rule such as `Dec 24-26,Jan 01 off` or `2030 Jun 10-Jul 02 off`. */
export function readClosedDates(rule: string): string[] | undefined {
  const spans = /^(.+?):? (?:off|closed)$/i.exec(rule)?.[1]?.split(/ ?, ?/).map(readSpan);
  return spans?.every((span) => span !== undefined) ? spans.flat() : undefined;
}

export const writeClosedDates = (dates: string[]): string =>
  `${dates.map((date) => `${date.slice(0, -6)} ${MONTHS[Number(date.slice(-5, -3)) - 1]} ${date.slice(-2)}`.trim())} off`;
