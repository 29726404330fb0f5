import { Text } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { PointsMap } from '../../components/map/Maps.tsx';
import { useT } from '../../lib/texts.ts';
import type { Row } from './catalog.ts';
import { useWording } from './use-wording.ts';

const RADIUS = { least: 3, most: 24 };
const FIELDS = ['unmetSearches', 'unmetShare', 'nearestStoreKm'];

/** A circle's area grows with the searches that found nobody. The largest come first, so the small ones lie on top. */
export function DemandMap({ rows }: { rows: Row[] }): ReactNode {
  const t = useT('reports');
  const { heading, value } = useWording('unmet-demand');
  const points = useMemo(() => {
    const placed = rows.filter(({ key }) => key);
    const most = Number(placed[0]?.unmetSearches);
    return placed.map((row) => ({
      row,
      id: `${row.key}`,
      lat: Number(row.lat),
      lng: Number(row.lng),
      tone: 'danger' as const,
      radius: Math.max(RADIUS.least, RADIUS.most * Math.sqrt(Number(row.unmetSearches) / most)),
    }));
  }, [rows]);
  return (
    <PointsMap
      label={t('picture.PLACE')}
      height="min(520px, 65vh)"
      points={points}
      unclustered
      renderPoint={({ row }) => (
        <>
          <Text fw={600}>{row.name}</Text>
          {FIELDS.map((field) => (
            <Text key={field} c="dimmed">
              {heading(field)}: {value(field, row[field])}
            </Text>
          ))}
        </>
      )}
    />
  );
}
