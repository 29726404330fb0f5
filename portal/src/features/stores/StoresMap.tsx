import { Anchor, Box, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo, useState } from 'react';
import { useGet } from '../../api/queries.ts';
import type { Query } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { PointsMap } from '../../components/map/Maps.tsx';
import { viewportOf } from '../../components/map/viewport.ts';
import { Loaded, LoadFailure } from '../../components/page/Loaded.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { StoreStatus } from './StoreStatus.tsx';

function PinCard({ id }: { id: number }): ReactNode {
  const format = useFormat();
  const query = useGet('/v1/stores/{id}', { path: { id }, query: { brand: useBrand().slug } });
  return (
    <Loaded query={query}>
      {(store) => (
        <>
          <Anchor fw={600} renderRoot={(props) => <Link {...props} to={`/store/${id}`} />}>
            {store.displayname}
          </Anchor>
          <Text c="dimmed" mb={6}>
            {format.address(store.address)}
          </Text>
          <StoreStatus store={store} />
        </>
      )}
    </Loaded>
  );
}

/** The stores that pass the list's filters. Where the server had to group them, it is asked again for each view. */
export function StoresMap({ query }: { query: Query<'get', '/v1/stores/pins'> }): ReactNode {
  const t = useT('stores');
  const filterKey = JSON.stringify(query);
  const [view, setView] = useState<{ filterKey: string; viewport: string }>();
  const overview = useGet('/v1/stores/pins', { query });
  const asksAgain = view?.filterKey === filterKey && Boolean(overview.data?.list.some(({ count }) => count > 1));
  const inView = useGet(
    '/v1/stores/pins',
    { query: { ...query, viewport: view?.viewport } },
    { enabled: asksAgain, placeholderData: asksAgain ? keepPreviousData : undefined },
  );
  const pins = ((asksAgain && inView.data) || overview.data)?.list;
  const points = useMemo(() => pins?.map(({ storeID, ...pin }) => ({ ...pin, id: storeID })) ?? [], [pins]);

  if (overview.isError) return <LoadFailure query={overview} />;
  return (
    <Box p="sm" aria-busy={overview.isPending}>
      {overview.data?.total === 0 && (
        <Text c="dimmed" role="status" mb="sm">
          {t('map.none')}
        </Text>
      )}
      <PointsMap
        label={t('map.title')}
        points={points}
        frameKey={filterKey}
        onViewChange={(shown) => setView({ filterKey, viewport: viewportOf(shown) })}
        renderPoint={({ id }) => <PinCard id={id} />}
      />
    </Box>
  );
}
