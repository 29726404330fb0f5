import { Group, Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { PointsMap } from '../../components/map/Maps.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

const TONES = {
  created: 'success',
  updated: 'info',
  unchanged: 'neutral',
  warnings: 'warning',
  removed: 'danger',
} as const;
type Look = keyof typeof TONES;

const lookOf = ({ hasWarning, outcome }: Schemas['ImportPin']): Look =>
  hasWarning ? 'warnings' : (outcome.toLowerCase() as Look);

export function PreviewMap({ id }: { id: number }): ReactNode {
  const t = useT('imports');
  const format = useFormat();
  const query = useGet('/v1/store-imports/{id}/pins', { path: { id } }, { staleTime: Number.POSITIVE_INFINITY });
  const { data } = query;
  const points = useMemo(() => data?.list.map((pin, id) => ({ ...pin, id, tone: TONES[lookOf(pin)] })) ?? [], [data]);
  if (data?.total === 0) return null;

  const badge = (look: Look): ReactNode => (
    <StatusBadge key={look} tone={TONES[look]}>
      {t(`count.${look}`)}
    </StatusBadge>
  );
  const numbers = { shown: format.number(points.length), total: format.number(data?.total) };
  return (
    <Section title={t('map.title')} description={data && data.total > points.length && t('map.sample', numbers)}>
      <Loaded query={query}>
        {() => (
          <PointsMap
            label={t('map.label')}
            height={420}
            points={points}
            renderPoint={(pin) => (
              <>
                <Text fw={600}>{pin.name}</Text>
                <Group gap="xs">
                  {badge(lookOf(pin))}
                  {pin.row !== null && <Text c="dimmed">{t('row.number', { row: pin.row })}</Text>}
                </Group>
              </>
            )}
          />
        )}
      </Loaded>
      <Group gap="xs">{[...new Set(points.map(lookOf))].map(badge)}</Group>
    </Section>
  );
}
