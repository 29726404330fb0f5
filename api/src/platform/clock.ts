import { DateTime } from 'luxon';

export type Clock = () => Date;

/** A day without a time zone, as `YYYY-MM-DD`. */
export type CalendarDate = string;

export const utcDate = (instant: Date): CalendarDate => instant.toISOString().slice(0, 10);

export const startOfDay = (date: CalendarDate, zone: string): Date => DateTime.fromISO(date, { zone }).toJSDate();

/** The first instant that no longer belongs to the day. */
export const endOfDay = (date: CalendarDate, zone: string): Date =>
  DateTime.fromISO(date, { zone }).plus({ days: 1 }).startOf('day').toJSDate();

export const addToDate = (date: CalendarDate, span: { days?: number; months?: number }): CalendarDate =>
  DateTime.fromISO(date, { zone: 'utc' }).plus(span).toFormat('yyyy-MM-dd');

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const later = (instant: Date, milliseconds: number): Date => new Date(instant.getTime() + milliseconds);
