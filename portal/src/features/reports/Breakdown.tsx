import { Select, Skeleton } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import type { Column } from '../../components/list/types.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useUrlState } from '../../lib/url-state.ts';
import { pathOf, type ReportQuery, type Row, sortKeyOf } from './catalog.ts';
import { DemandMap } from './DemandMap.tsx';
import { type ShownReport, useRows } from './use-reports.ts';
import { useWording } from './use-wording.ts';

// The chart library is large, so the figures do not wait for it.
const Chart = lazy(() => import('./Chart.tsx'));

const DRAWN_ROWS: Record<string, number> = { MONTH: 60, PLACE: 1000 };
const RANKED_ROWS = 10;
const WITH_COUNTRY = ['PLACE', 'REGION', 'PARTNER', 'STORE'];
/** By month or distributor, the API has no figure for how things stand today. */
const OF_TODAY: Record<string, string[]> = { 'global-channel': ['partners'], loyalty: ['members', 'coinBalance'] };
/** A partner's own row would always say 1. */
const PARTNER_COUNTS = ['partners', 'activePartners', 'members'];
const PAGES: Record<string, string> = { PARTNER: '/partner', STORE: '/store' };

interface Props {
  report: ShownReport;
  query: { groupBy: string; sortOrder: string };
}

function Picture({ report, query }: Props): ReactNode {
  const { groupBy } = query;
  const rows = useRows(report.slug, { ...query, limit: DRAWN_ROWS[groupBy] ?? RANKED_ROWS });
  return (
    <Loaded query={rows}>
      {({ list }) =>
        groupBy === 'PLACE' ? (
          <DemandMap rows={list} />
        ) : (
          <Suspense fallback={<Skeleton h={300} />}>
            <Chart report={report} groupBy={groupBy} rows={list} />
          </Suspense>
        )
      }
    </Loaded>
  );
}

function Table({ report: { slug, figures, details }, query: { sortOrder, ...query } }: Props): ReactNode {
  const t = useT('reports');
  const format = useFormat();
  const { isStaff } = useSession();
  const { heading, value, name } = useWording(slug);
  const { groupBy } = query;
  const hidden = ['MONTH', 'DISTRIBUTOR'].includes(groupBy)
    ? OF_TODAY[slug]
    : groupBy === 'PARTNER'
      ? PARTNER_COUNTS
      : [];
  const columnOf = (field: string): Column<Row> => ({
    header: heading(field),
    align: 'right',
    cell: (row) => value(field, row[field]),
  });
  const columns: Column<Row>[] = [
    { header: t(groupBy), sort: 'NAME', cell: (row) => name(row, groupBy) },
    ...(isStaff && WITH_COUNTRY.includes(groupBy)
      ? [{ header: t('COUNTRY'), cell: ({ country }: Row) => format.country(country) }]
      : []),
    ...figures
      .filter((field) => !hidden?.includes(field))
      .map((field) => ({ ...columnOf(field), sort: sortKeyOf(field) })),
    ...(details?.groupBy === groupBy ? details.fields.map(columnOf) : []),
  ];
  const page = isStaff && PAGES[groupBy];
  return (
    <div className="report-table">
      <DataList
        path={pathOf(slug)}
        query={query as ReportQuery}
        label={t(`by.${groupBy}`)}
        defaultSort={sortOrder}
        search={groupBy === 'MONTH' ? false : undefined}
        empty={{ icon: IconChartBar, title: t('empty'), text: t('empty.text') }}
        rowID={({ key }) => `${key}`}
        rowLink={page ? ({ key }) => (key ? `${page}/${key}` : `${page}s`) : undefined}
        columns={columns}
      />
    </div>
  );
}

/** One grouping of a report: a chart or a map, and a table with the same figures. */
export function Breakdown({ report, filters }: { report: ShownReport; filters: object }): ReactNode {
  const t = useT('reports');
  const [url, changeUrl] = useUrlState();
  const groupBy = report.groupings.find((grouping) => grouping === url.by) ?? report.groupings[0] ?? 'MONTH';
  const sortOrder = `${groupBy === 'MONTH' ? 'NAME' : sortKeyOf(report.charted[0] ?? '')}_DESC`;
  const query = { ...filters, groupBy, sortOrder };
  const choice = (
    <Select
      aria-label={t('groupBy')}
      w={180}
      data={report.groupings.map((value) => ({ value, label: t(`by.${value}`) }))}
      value={groupBy}
      onChange={(by) => changeUrl({ by: by ?? undefined, page: undefined, sortOrder: undefined, q: undefined })}
    />
  );
  return (
    <>
      <Section title={t([`picture.${groupBy}`, 'picture'])} actions={report.groupings.length > 1 && choice}>
        <Picture key={groupBy} report={report} query={query} />
      </Section>
      <Table key={groupBy} report={report} query={query} />
    </>
  );
}
