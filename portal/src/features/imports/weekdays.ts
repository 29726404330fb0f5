/** In the order of the API's `dayOfWeek`. */
export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;

/** 1 January 2023 was a Sunday. */
export const weekdayName = (dayOfWeek: number, locale: string): string =>
  new Date(2023, 0, 1 + dayOfWeek).toLocaleDateString(locale, { weekday: 'long' });

export const hourName = (hour: number, locale: string): string =>
  new Date(2023, 0, 1, hour).toLocaleTimeString(locale, { timeStyle: 'short' });
