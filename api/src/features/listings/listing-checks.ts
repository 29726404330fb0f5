import { brandSettings } from '../../core/brand-settings.ts';
import type { SettingReader } from '../../core/settings.ts';
import { addToDate, type CalendarDate, endOfDay } from '../../platform/clock.ts';
import type { Approval } from '../partners/tables.ts';
import { listingSettings } from './settings.ts';

export interface ListingFacts {
  lat: number | null;
  country: string;
  timeZone: string;
  visible: boolean;
  approval: Approval;
  partnerApproval: Approval;
  droppedAt: Date | null;
  hiddenAt: Date | null;
  active: boolean;
  contractEnd: CalendarDate | null;
  certifiedUntil: CalendarDate | null;
  lastProjectOn: CalendarDate | null;
}

export const LISTING_RULES = [
  'HAS_COORDINATES',
  'APPROVED',
  'VISIBLE',
  'NOT_HIDDEN_BY_BRAND',
  'IN_STORE_LIST',
  'COUNTRY_ALLOWED',
  'BRAND_RELATION',
  'CONTRACT',
  'CERTIFICATION',
  'RECENT_PROJECT',
] as const;
export type ListingRule = (typeof LISTING_RULES)[number];

export interface ListingCheck {
  rule: ListingRule;
  passed: boolean;
  /** When time alone will fail the check. */
  until?: Date;
}

/** A store is listed for a brand while every check passes. A last day counts in full, in the store's time zone. */
export function listingChecks(store: ListingFacts, setting: SettingReader, now: Date): ListingCheck[] {
  function through(rule: ListingRule, lastDay: CalendarDate | null): ListingCheck {
    if (!lastDay) return { rule, passed: true };
    const until = endOfDay(lastDay, store.timeZone);
    return { rule, passed: now < until, until };
  }

  const checks: ListingCheck[] = [
    { rule: 'HAS_COORDINATES', passed: store.lat !== null },
    { rule: 'APPROVED', passed: store.approval === 'APPROVED' && store.partnerApproval === 'APPROVED' },
    { rule: 'VISIBLE', passed: store.visible },
    { rule: 'NOT_HIDDEN_BY_BRAND', passed: store.hiddenAt === null },
    { rule: 'IN_STORE_LIST', passed: store.droppedAt === null },
    { rule: 'COUNTRY_ALLOWED', passed: !setting(brandSettings.restrictedCountries).includes(store.country) },
    { rule: 'BRAND_RELATION', passed: store.active },
    through('CONTRACT', store.contractEnd),
    through('CERTIFICATION', store.certifiedUntil),
  ];
  if (!setting(listingSettings.recentProjectCountries).includes(store.country)) return checks;
  const recentProject: ListingCheck = store.lastProjectOn
    ? through('RECENT_PROJECT', addToDate(store.lastProjectOn, { months: 6 }))
    : { rule: 'RECENT_PROJECT', passed: false };
  return [...checks, recentProject];
}
