import { addToDate, type CalendarDate } from '../../platform/clock.ts';

const YEARLY_TIERS = new Set<string | null>(['AD', 'PP', 'RTIC', 'RTIP']);
/** So that a list of long-expired certifications can be imported without a flood of mail. */
const EXPIRY_NOTICE_DAYS = 14;

export const CERTIFICATION_STATUSES = ['NONE', 'VALID', 'EXPIRING', 'EXPIRED'] as const;
export type CertificationStatus = (typeof CERTIFICATION_STATUSES)[number];

export interface Certification {
  tier: string | null;
  certifiedOn: CalendarDate | null;
  certifiedUntil: CalendarDate | null;
}

/** The last day of a certification: the next 30 December for the yearly tiers, and two years on for all others. */
export function certificationEnd(tier: string | null, certifiedOn: CalendarDate): CalendarDate {
  if (!YEARLY_TIERS.has(tier)) return addToDate(certifiedOn, { months: 24 });
  const thisYear = `${certifiedOn.slice(0, 4)}-12-30`;
  return thisYear >= certifiedOn ? thisYear : addToDate(thisYear, { months: 12 });
}

/** A yearly certification that is renewed before it ends gains the next year, and no renewal shortens one. */
export function renewedEnd({ tier, certifiedUntil }: Certification, renewedOn: CalendarDate): CalendarDate {
  const end = certificationEnd(tier, renewedOn);
  if (!certifiedUntil || end > certifiedUntil) return end;
  const nextYear = YEARLY_TIERS.has(tier) ? addToDate(end, { months: 12 }) : end;
  return nextYear > certifiedUntil ? nextYear : certifiedUntil;
}

/** The end after a change: the one that is given; else the rule's, if what it depends on changed; else the old one. */
export function endAfterChange(before: Certification, change: Partial<Certification>): CalendarDate | null {
  const { tier = before.tier, certifiedOn = before.certifiedOn, certifiedUntil } = change;
  if (certifiedUntil) return certifiedUntil;
  const hasOtherRule = certifiedOn !== null && YEARLY_TIERS.has(tier) !== YEARLY_TIERS.has(before.tier);
  if (certifiedUntil === undefined && certifiedOn === before.certifiedOn && !hasOtherRule) return before.certifiedUntil;
  return certifiedOn && certificationEnd(tier, certifiedOn);
}

/** A renewal without a gap continues the run, so that a past day within it still counts as certified. */
export function earlierStart(
  before: Omit<Certification, 'tier'> & { certifiedSince: CalendarDate | null },
  renewedOn: CalendarDate | null,
): CalendarDate | null {
  const start = before.certifiedSince ?? before.certifiedOn;
  if (!start || !renewedOn || !before.certifiedUntil) return null;
  return start < renewedOn && renewedOn <= addToDate(before.certifiedUntil, { days: 1 }) ? start : null;
}

/** A certification is "expiring" from its first reminder on. */
export const expiringThrough = (today: CalendarDate, reminderDays: number[]): CalendarDate =>
  addToDate(today, { days: Math.max(0, ...reminderDays) });

export function certificationStatus(
  end: CalendarDate | null,
  today: CalendarDate,
  expiringUntil: CalendarDate,
): CertificationStatus {
  if (!end) return 'NONE';
  return end < today ? 'EXPIRED' : end <= expiringUntil ? 'EXPIRING' : 'VALID';
}

export const EXPIRY_NOTICE = -1;

export const oldestNoticedEnd = (today: CalendarDate): CalendarDate => addToDate(today, { days: -EXPIRY_NOTICE_DAYS });

/** The latest reminder that is due, by its days. Earlier ones that were missed are not made up for. */
export function dueReminder(end: CalendarDate, today: CalendarDate, reminderDays: number[]): number | undefined {
  if (end < today) return reminderDays.length > 0 && end >= oldestNoticedEnd(today) ? EXPIRY_NOTICE : undefined;
  return reminderDays.toSorted((a, b) => a - b).find((days) => end <= addToDate(today, { days }));
}
