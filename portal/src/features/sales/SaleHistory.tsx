import { Text, Timeline } from '@mantine/core';
import type { ReactNode } from 'react';
import { useGet } from '../../api/queries.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { standingOf } from './SaleStatus.tsx';
import type { Sale } from './sale.ts';

export function SaleHistory({ sale: { id, reward } }: { sale: Sale }): ReactNode {
  const t = useT('sales');
  const format = useFormat();
  return (
    <Section title={t('history')}>
      <Loaded query={useGet('/v1/sales/{id}/history', { path: { id } })}>
        {({ list }) => (
          <Timeline bulletSize={12} lineWidth={2}>
            {list.map((move) => (
              <Timeline.Item
                key={`${move.createdAt} ${move.status ?? move.stage}`}
                fz="sm"
                title={standingOf({ ...move, reward }, t)}
              >
                <Text style={{ whiteSpace: 'pre-wrap' }}>{move.reason}</Text>
                <Text c="dimmed" fz={13}>
                  {[format.dateTime(move.createdAt), move.author].filter(Boolean).join(' · ')}
                </Text>
              </Timeline.Item>
            ))}
          </Timeline>
        )}
      </Loaded>
    </Section>
  );
}
