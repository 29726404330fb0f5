import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { useGet } from '../../../api/queries.ts';
import type { Query } from '../../../api/types.ts';
import { PointsMap } from '../../../components/map/Maps.tsx';
import { Loaded } from '../../../components/page/Loaded.tsx';
import { useT } from '../../../lib/texts.ts';
import { ProjectStatus, STATUS_TONES } from '../ProjectStatus.tsx';
import { pathOf } from '../project.ts';

export function ProjectsMap({
  query,
  height,
}: {
  query: Query<'get', '/v1/solar/project-pins'>;
  height?: number;
}): ReactNode {
  const t = useT('projects');
  const pins = useGet('/v1/solar/project-pins', { query });
  const points = useMemo(
    () => pins.data?.list.map((pin) => ({ ...pin, tone: STATUS_TONES[pin.status] })) ?? [],
    [pins.data],
  );
  return (
    <Loaded query={pins}>
      {({ list, total }) => (
        <div>
          <PointsMap
            label={t('map.title')}
            height={height}
            points={points}
            renderPoint={(pin) => (
              <>
                <Anchor fw={600} display="block" mb={6} renderRoot={(props) => <Link {...props} to={pathOf(pin)} />}>
                  {pin.name}
                </Anchor>
                <ProjectStatus status={pin.status} />
              </>
            )}
          />
          <Text c="dimmed" fz={13} mt="xs">
            {t(list.length === 0 ? 'noneFound' : 'map.note')}{' '}
            {total > list.length && t('map.latest', { number: list.length })}
          </Text>
        </div>
      )}
    </Loaded>
  );
}
