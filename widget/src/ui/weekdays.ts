/** Monday first; 0 is Sunday. */
export const WEEK = [1, 2, 3, 4, 5, 6, 0];

/** 1 January 2023 was a Sunday. */
export const weekdayName = (dayOfWeek: number, locale: string, weekday: 'long' | 'short'): string =>
  new Date(2023, 0, 1 + dayOfWeek).toLocaleDateString(locale, { weekday });
