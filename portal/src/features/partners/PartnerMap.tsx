import { Anchor, Box, Text } from '@mantine/core';
import { useDebouncedState } from '@mantine/hooks';
import { IconMapOff } from '@tabler/icons-react';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Query } from '../../api/types.ts';
import { PointsMap } from '../../components/map/Maps.tsx';
import { viewportOf } from '../../components/map/viewport.ts';
import { EmptyState } from '../../components/page/EmptyState.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { seatOf } from './partner.ts';

function PinCard({ id }: { id: number }): ReactNode {
  const format = useFormat();
  return (
    <Loaded query={useGet('/v1/partners/{id}', { path: { id } })}>
      {(partner) => (
        <>
          <Anchor component={Link} to={`/partner/${id}`} fw={600}>
            {partner.displayname}
          </Anchor>
          <Text c="dimmed">{format.address(seatOf(partner))}</Text>
        </>
      )}
    </Loaded>
  );
}

export function PartnerMap({ query }: { query: Query<'get', '/v1/partners'> }): ReactNode {
  const t = useT('partners');
  const [viewport, setViewport] = useDebouncedState<string | undefined>(undefined, 250);
  const all = useGet('/v1/partners/pins', { query });
  // The server groups many pins, and parts them again for a smaller area.
  const isGrouped = all.data?.list.some(({ count }) => count > 1) ?? false;
  const inView = useGet(
    '/v1/partners/pins',
    { query: { ...query, viewport } },
    { enabled: isGrouped && viewport !== undefined, placeholderData: keepPreviousData },
  );
  const pins = ((isGrouped && inView.data) || all.data)?.list;
  const points = useMemo(
    () => pins?.map((pin) => ({ ...pin, id: pin.partnerID ?? `${pin.lat},${pin.lng}` })) ?? [],
    [pins],
  );

  return (
    <Box p="sm">
      <Loaded query={all}>
        {({ list }) =>
          list.length === 0 ? (
            <EmptyState icon={IconMapOff} title={t('list.noMatches')} text={t('map.empty')} />
          ) : (
            <PointsMap
              label={t('map.title')}
              frameKey="once"
              points={points}
              renderPoint={({ partnerID }) => partnerID && <PinCard id={partnerID} />}
              onViewChange={(view) => setViewport(viewportOf(view))}
            />
          )
        }
      </Loaded>
    </Box>
  );
}
