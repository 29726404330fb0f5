import { z } from 'zod';

export const openingTime = z
  .strictObject({
    dayOfWeek: z.int().min(0).max(6).describe('0 is Sunday'),
    openingHour: z.int().min(0).max(23),
    openingMinutes: z.int().min(0).max(59),
    closingHour: z.int().min(0).max(24),
    closingMinutes: z.int().min(0).max(59),
  })
  .meta({
    id: 'OpeningTime',
    description: "One range in the store's time zone. If it closes at or before its opening, it closes the next day.",
  });
export type OpeningTime = z.infer<typeof openingTime>;

export const closedDate = z
  .string()
  .regex(/^(\d{4}-)?\d{2}-\d{2}$/)
  .describe('`YYYY-MM-DD` once, or `MM-DD` every year');

export interface OpeningHours {
  times: OpeningTime[];
  closedDates: string[];
  /** What the times cannot express, as its author wrote it. */
  note: string | null;
}

export const NO_HOURS: OpeningHours = { times: [], closedDates: [], note: null };
