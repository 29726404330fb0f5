import { createHash } from 'node:crypto';
import { HOUR_MS, later, utcDate } from '../../platform/clock.ts';
import { type Fault, Problem } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import type { Panel, ProjectRow } from './tables.ts';

export const LARGE_ABOVE_WATTS = 25_000;
/** Typed sizes are often rounded. */
const SIZE_TOLERANCE = 0.05;
/** It is that much later in the first time zone than in UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

export const PARTS = [
  'SYSTEM_SIZE',
  'PANELS',
  'SERIALS',
  'DISTRIBUTOR',
  'CONSUMER',
  'SITE',
  'INSTALLATION_DATE',
] as const;
export type Part = (typeof PARTS)[number];

export const WARNINGS = [
  'SERIALS_TAKEN',
  'UNVERIFIED_PANELS',
  'SIZE_MISMATCH',
  'LIKELY_DUPLICATE',
  'PREFIX_REMOVED',
] as const;
export interface Warning {
  code: (typeof WARNINGS)[number];
  detail: string;
}

export type PanelTotals = Pick<ProjectRow, 'panelCount' | 'panelWatts' | 'unverifiedCount' | 'seriallessCount'>;
type Facts = PanelTotals & Pick<ProjectRow, 'systemWatts' | 'distributorId' | 'site' | 'installationDate'>;

export function totalsOf(panels: Panel[]): PanelTotals {
  const sum = (share: (panel: Panel) => number): number =>
    panels.reduce((total, own) => total + own.quantity * share(own), 0);
  return {
    panelCount: sum(() => 1),
    panelWatts: sum(({ watts }) => watts ?? 0),
    unverifiedCount: sum(({ serial, verified }) => Number(serial !== null && !verified)),
    seriallessCount: sum(({ serial }) => Number(serial === null)),
  };
}

/** Above 25 kWp by the typed size or by the panels, so that typing less gains nothing. */
export const isLarge = ({ systemWatts, panelWatts }: Pick<Facts, 'systemWatts' | 'panelWatts'>): boolean =>
  Math.max(systemWatts ?? 0, panelWatts) > LARGE_ABOVE_WATTS;

export function missingForCompletion(facts: Facts, hasConsumer: boolean): Part[] {
  const address = facts.site?.address;
  const isThere: Record<Part, unknown> = {
    SYSTEM_SIZE: facts.systemWatts,
    PANELS: facts.panelCount,
    SERIALS: facts.seriallessCount === 0 || !isLarge(facts),
    DISTRIBUTOR: facts.distributorId,
    CONSUMER: hasConsumer,
    SITE: address?.street && (address.zipcode || address.city),
    INSTALLATION_DATE: facts.installationDate,
  };
  return PARTS.filter((part) => !isThere[part]);
}

const MISSING: Record<Part, [pointer: string, detail: string]> = {
  SYSTEM_SIZE: ['/systemSize', 'The system size is needed'],
  PANELS: ['/panels', 'At least one panel is needed'],
  SERIALS: ['/panels', 'Above 25 kWp, every panel needs its serial number'],
  DISTRIBUTOR: ['/distributorID', 'The distributor of the panels is needed'],
  CONSUMER: ['/consumer', 'The customer is needed'],
  SITE: ['/installationSite', 'The site is needed, with a street and a postcode or town'],
  INSTALLATION_DATE: ['/installationDate', 'The installation date is needed'],
};

export function checkComplete(facts: Facts, hasConsumer: boolean): void {
  const faults = missingForCompletion(facts, hasConsumer).map((part): Fault => {
    const [pointer, detail] = MISSING[part];
    return { pointer, code: `missing_${part.toLowerCase()}`, detail };
  });
  if (faults.length > 0) throw new Problem(422, 'incomplete_project', 'The project is not complete.', faults);
}

export function checkDates(dates: Partial<Pick<ProjectRow, 'installationDate' | 'invoiceDate'>>, now: Date): void {
  const today = utcDate(later(now, EARLIEST_ZONE_MS));
  const faults = (['installationDate', 'invoiceDate'] as const)
    .filter((name) => (dates[name] ?? '') > today)
    .map((name) => ({ pointer: `/${name}`, code: 'date_in_future', detail: 'Must not be in the future' }));
  if (faults.length > 0) throw new Problem(422, 'date_in_future', 'A date lies in the future.', faults);
}

const hasSizeMismatch = ({ systemWatts, panelWatts }: Pick<Facts, 'systemWatts' | 'panelWatts'>): boolean =>
  systemWatts !== null && panelWatts > 0 && Math.abs(systemWatts - panelWatts) > panelWatts * SIZE_TOLERANCE;

export const hasNoSerials = ({ panelCount, seriallessCount }: PanelTotals): boolean =>
  panelCount > 0 && seriallessCount === panelCount;

/** Equal for the same installer, site and day, however the address is spelled. */
export function siteKeyOf(
  project: Pick<ProjectRow, 'brandId' | 'installerId' | 'site' | 'installationDate'>,
): string | null {
  const { brandId, installerId, site, installationDate } = project;
  if (!site?.address.street || !installationDate) return null;
  const { street, nr, zipcode, city, country } = site.address;
  const place = fold([street, nr, zipcode || city, country].join(' ')).replaceAll(' ', '');
  return createHash('sha256')
    .update([brandId, installerId, installationDate, place].join())
    .digest('base64url')
    .slice(0, 22);
}

export function warningsOf(
  facts: Facts,
  { taken, isLikelyDuplicate }: { taken: number; isLikelyDuplicate: boolean },
): Warning[] {
  const { unverifiedCount, panelWatts } = facts;
  const all: [unknown, Warning['code'], string][] = [
    [taken, 'SERIALS_TAKEN', `Serial numbers that another project has registered: ${taken}.`],
    [unverifiedCount, 'UNVERIFIED_PANELS', `Serial numbers that no delivery has: ${unverifiedCount}.`],
    [hasSizeMismatch(facts), 'SIZE_MISMATCH', `The panels add up to ${panelWatts / 1000} kWp, not to the system size.`],
    [isLikelyDuplicate, 'LIKELY_DUPLICATE', 'The installer has registered another project for this site and day.'],
  ];
  return all.filter(([applies]) => applies).map(([, code, detail]) => ({ code, detail }));
}
