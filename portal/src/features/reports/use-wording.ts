import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Row, Slug, Value } from './catalog.ts';

export interface Wording {
  heading(field: string): string;
  value(field: string, value: Value | undefined): string;
  name(row: Row, groupBy: string): string;
}

export const PERCENT = { style: 'percent', maximumFractionDigits: 1 } as const;
const NUMBER_STYLES: Record<string, Intl.NumberFormatOptions> = {
  unmetShare: PERCENT,
  nearestStoreKm: { style: 'unit', unit: 'kilometer' },
};

/** How a report's fields and rows read, alike in its totals, chart and table. */
export function useWording(slug: Slug): Wording {
  const t = useT('reports');
  const format = useFormat();
  return {
    heading: (field) => t([`${slug}.${field}`, `field.${field}`]),
    value(field, value) {
      if (value === null || value === undefined) return NO_VALUE;
      if (typeof value === 'object') return format.money(value);
      if (typeof value === 'string') return field.endsWith('On') ? format.date(value) : value;
      return format.number(value, NUMBER_STYLES[field] ?? { maximumFractionDigits: 1 });
    },
    name({ name }, groupBy) {
      if (groupBy !== 'MONTH' || !name) return name ?? t('unassigned');
      return new Date(`${name}-01T00:00`).toLocaleDateString(format.locale, { month: 'short', year: 'numeric' });
    },
  };
}
