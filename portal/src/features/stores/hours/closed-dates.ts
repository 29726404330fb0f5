// A closed date is `YYYY-MM-DD` once, or `MM-DD` every year.

const DAY_MS = 86_400_000;
const LEAP_YEAR = 2024;
export const MOST_DAYS_IN_A_SPAN = 366;

const isYearly = (date: string): boolean => date.length === 'MM-DD'.length;
const instantOf = (date: string): number => Date.parse(isYearly(date) ? `${LEAP_YEAR}-${date}` : date);

export const countDays = (first: string, last: string): number => (instantOf(last) - instantOf(first)) / DAY_MS + 1;

export function datesBetween(first: string, last: string, yearly: boolean): string[] {
  const dates = Array.from({ length: countDays(first, last) }, (_, days) =>
    new Date(instantOf(first) + days * DAY_MS).toISOString().slice(yearly ? 'YYYY-'.length : 0, 'YYYY-MM-DD'.length),
  );
  const skipsLeapDay = yearly && dates.slice(0, -1).includes('02-28') && !dates.includes('02-29');
  return skipsLeapDay ? [...dates, '02-29'] : dates;
}

export interface Span {
  dates: string[];
  yearly: boolean;
}

/** Runs of consecutive days, the yearly ones first. */
export function spansOf(closedDates: string[]): Span[] {
  const spans: Span[] = [];
  for (const date of [...closedDates].sort((a, b) => a.length - b.length || a.localeCompare(b))) {
    const span = spans.at(-1);
    const continues = span?.yearly === isYearly(date) && countDays(span.dates.at(-1) as string, date) === 2;
    if (span && continues) span.dates.push(date);
    else spans.push({ dates: [date], yearly: isYearly(date) });
  }
  return spans;
}

export function spanName({ dates, yearly }: Span, locale: string): string {
  const options = { day: 'numeric', month: 'short', year: yearly ? undefined : 'numeric', timeZone: 'UTC' } as const;
  const [first, last] = [dates[0], dates.at(-1)] as [string, string];
  return new Intl.DateTimeFormat(locale, options).formatRange(instantOf(first), instantOf(last));
}
