import { addToDate, type CalendarDate } from '../../platform/clock.ts';
import type { WarrantyTerms } from './schemas.ts';
import type { Warranty, Years } from './settings.ts';
import type { CertificateRow } from './tables.ts';

const LARGEST_SMALL_WATTS = 25_000;

export interface CertifiedSpan {
  from: CalendarDate | null;
  until: CalendarDate | null;
}

type Granted = Pick<CertificateRow, 'certified' | 'terms'>;
type System = Pick<CertificateRow, 'installer' | 'installationDate' | 'panelWatts' | 'models'>;

const isCertifiedOn = ({ from, until }: CertifiedSpan, day: CalendarDate): boolean =>
  until !== null && day <= until && (from === null || from <= day);

const columnOf = (certified: boolean, watts: number): keyof Warranty['default'] =>
  `${certified ? 'certified' : 'standard'}${watts > LARGEST_SMALL_WATTS ? 'Large' : 'Small'}`;

function yearsOf(warranty: Warranty, family: string | null, column: keyof Warranty['default']): Years {
  const own = warranty.families.find((table) => table.family.toLowerCase() === family?.toLowerCase());
  return (own ?? warranty.default)[column];
}

/**
 * A new version keeps what the one before it granted, as far as the grounds are the same. So mending a typing error
 * never brings in today's setting, or the installer's standing of today.
 */
export function grantTerms(
  system: System,
  { warranty, span }: { warranty: Warranty; span: CertifiedSpan },
  before?: System & Granted,
): Granted {
  const isSameWork =
    before?.installer.id === system.installer.id && before.installationDate === system.installationDate;
  const certified = isSameWork ? before.certified : isCertifiedOn(span, system.installationDate);
  const column = columnOf(certified, system.panelWatts);
  const kept = before && columnOf(before.certified, before.panelWatts) === column ? before.terms : [];
  const terms = [...new Set(system.models.map(({ family }) => family))].map(
    (family) => kept.find((own) => own.family === family) ?? { family, ...yearsOf(warranty, family, column) },
  );
  return { certified, terms };
}

/** Cover begins on the installation date, so it ends on the eve of an anniversary. */
export function lastCoveredDay(installationDate: CalendarDate, years: number): CalendarDate | null {
  if (years === 0) return null;
  const anniversary = addToDate(installationDate, { months: 12 * years });
  // Where 29 February has no anniversary, the 28th is its eve already.
  return anniversary.slice(5) === installationDate.slice(5) ? addToDate(anniversary, { days: -1 }) : anniversary;
}

export function describeTerms({
  terms,
  installationDate,
}: Pick<CertificateRow, 'terms' | 'installationDate'>): WarrantyTerms[] {
  const cover = (years: number) => ({ years, until: lastCoveredDay(installationDate, years) });
  return terms.map(({ family, product, power, labour }) => ({
    family,
    product: cover(product),
    power: cover(power),
    labour: cover(labour),
  }));
}
