import '@mantine/charts/styles.css';
import { BarChart } from '@mantine/charts';
import { Text, useMantineTheme } from '@mantine/core';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';
import { usePhone } from '../../lib/use-phone.ts';
import type { Row } from './catalog.ts';
import type { ShownReport } from './use-reports.ts';
import { useWording } from './use-wording.ts';

const shortened = (name: string, most: number): string => (name.length > most ? `${name.slice(0, most - 1)}…` : name);

/** Months as columns, and anything else as a ranking. Screen readers get the table that follows instead. */
export default function Chart({
  report,
  groupBy,
  rows,
}: {
  report: ShownReport;
  groupBy: string;
  rows: Row[];
}): ReactNode {
  const t = useT('reports');
  const phone = usePhone();
  const { other } = useMantineTheme();
  const { heading, value, name } = useWording(report.slug);
  const charted = report.charted.filter((figure) => rows.some((row) => row[figure]));
  if (charted.length === 0) return <Text c="dimmed">{t('empty')}</Text>;

  const colors = [other.dark, other.primary, 'teal.4'];
  const series = charted.map((figure, index) => ({ name: figure, label: heading(figure), color: colors[index] }));
  const isOverTime = groupBy === 'MONTH';
  const data = (isOverTime ? rows.toReversed() : rows).map((row) => ({ ...row, label: name(row, groupBy) }));
  const ranking = {
    orientation: 'vertical',
    gridAxis: 'y',
    h: 80 + data.length * (18 + 10 * series.length),
    yAxisProps: {
      width: phone ? 110 : 220,
      interval: 0,
      tickFormatter: (label: string) => shortened(label, phone ? 15 : 32),
    },
  } as const;
  return (
    <div role="img" aria-label={t('chart', { figures: series.map(({ label }) => label).join(', ') })}>
      <BarChart
        h={300}
        {...(!isOverTime && ranking)}
        data={data}
        dataKey="label"
        series={series}
        withLegend
        legendProps={{ itemSorter: null }}
        accessibilityLayer={false}
        tickLine="none"
        maxBarWidth={36}
        barProps={{ radius: 3 }}
        valueFormatter={(amount) => value('', amount)}
      />
    </div>
  );
}
