import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { CATALOG, pathOf, type Report, type ReportQuery, type Row, type Slug } from './catalog.ts';

export type ShownReport = Report & { slug: Slug };

const SOLAR_FIGURES = ['projects', 'kwp', 'allProjects', 'allKwp', 'panels'];
/** They would give a partner one row. */
const ACROSS_PARTNERS = ['PARTNER', 'COUNTRY', 'REGION', 'TIER'];

/** The reports that mean something to this user and brand, without the figures and groupings that do not. */
export function useReports(): ShownReport[] {
  const { isStaff } = useSession();
  const { hasPanels } = useBrand();
  const has = { panels: hasPanels, wholeBrand: useCan()('partners.manage') };
  const fitting = (figures: string[]): string[] => figures.filter((name) => hasPanels || !SOLAR_FIGURES.includes(name));
  return (Object.entries(CATALOG) as [Slug, Report][])
    .filter(([, { needs }]) => !needs || has[needs])
    .map(([slug, report]) => ({
      ...report,
      slug,
      figures: fitting(report.figures),
      charted: fitting(report.charted),
      funnel: report.funnel && fitting(report.funnel),
      groupings: report.groupings.filter(
        (groupBy) => isStaff || !ACROSS_PARTNERS.includes(groupBy) || groupBy === report.details?.groupBy,
      ),
    }));
}

export const useChoices = (): UseQueryResult<Schemas['ReportChoices']> =>
  useGet('/v1/report-choices', { query: { brand: useBrand().slug } });

export const useRows = (slug: Slug, query: object) =>
  useGet(pathOf(slug), { query: query as ReportQuery }, { placeholderData: keepPreviousData }) as UseQueryResult<{
    list: Row[];
    total: number;
  }>;
