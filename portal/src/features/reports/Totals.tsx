import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { Stat } from '../../components/page/Stat.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import type { Row } from './catalog.ts';
import { type ShownReport, useRows } from './use-reports.ts';
import { PERCENT, useWording } from './use-wording.ts';

function Funnel({ report: { slug, funnel = [] }, total }: { report: ShownReport; total: Row }): ReactNode {
  const t = useT('reports');
  const format = useFormat();
  const { heading, value } = useWording(slug);
  const counts = funnel.map((step) => Number(total[step]));
  // Steps differ by powers of ten: drawn to scale, the last ones would vanish.
  const heightOf = (count: number): number => (100 * Math.log1p(count)) / Math.log1p(Math.max(1, ...counts));
  return (
    <ol className="report-funnel">
      {funnel.map((step, index) => {
        const [count = 0, before, after] = [counts[index], counts[index - 1], counts[index + 1]];
        const heights = { '--from': `${heightOf(count)}%`, '--to': `${heightOf(after ?? count)}%`, '--step': index };
        return (
          <li key={step} style={heights as object}>
            <Stat label={heading(step)} value={value(step, count)} />
            <div className="report-funnel-shape" />
            <Text c="dimmed" fz={13}>
              {before
                ? t('ofStepBefore', { share: format.number(count / before, PERCENT) })
                : index === 0 && t('logarithmic')}
            </Text>
          </li>
        );
      })}
    </ol>
  );
}

export function Totals({ report, filters }: { report: ShownReport; filters: object }): ReactNode {
  const { heading, value } = useWording(report.slug);
  const figures = report.figures.filter((figure) => !report.funnel?.includes(figure));
  return (
    <Section>
      <Loaded query={useRows(report.slug, { ...filters, groupBy: 'TOTAL' })}>
        {({ list: [total] }) => (
          <>
            {report.funnel && total && <Funnel report={report} total={total} />}
            <div className="report-totals">
              {figures.map((figure) => (
                <Stat key={figure} label={heading(figure)} value={value(figure, total?.[figure])} />
              ))}
            </div>
          </>
        )}
      </Loaded>
    </Section>
  );
}
