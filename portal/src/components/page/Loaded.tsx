import { Button, Skeleton, Stack } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { hasCode, problemText } from '../../api/problem.ts';
import { NoAccess, NotFound } from '../../app/Mishaps.tsx';
import { useT } from '../../lib/texts.ts';
import { EmptyState } from './EmptyState.tsx';

export function Loading(): ReactNode {
  const t = useT();
  return (
    <Stack role="status" aria-busy aria-label={t('loading')} gap="sm">
      <Skeleton h={24} w="35%" />
      <Skeleton h={14} w="80%" />
      <Skeleton h={14} w="65%" />
      <Skeleton h={14} w="72%" />
    </Stack>
  );
}

export function LoadFailure({ query, wholePage }: { query: UseQueryResult<unknown>; wholePage?: boolean }): ReactNode {
  const t = useT();
  const retry = (
    <Button variant="default" loading={query.isFetching} onClick={() => query.refetch()}>
      {t('retry')}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        wholePage={wholePage}
        icon={IconAlertTriangle}
        title={t('loadFailed')}
        text={problemText(t, query.error)}
        action={retry}
      />
    </div>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** The query is for the page's own record: if there is none, the page is "not found". */
  wholePage?: boolean;
  children(data: Data): ReactNode;
}

/** Shows a query's data, and until then its loading or error state. A failed reload leaves the data, and a form on it, alone. */
export function Loaded<Data>({ query, wholePage, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  if (wholePage && hasCode(query.error, 'not_found', 'invalid_input')) return <NotFound />;
  if (wholePage && hasCode(query.error, 'forbidden')) return <NoAccess />;
  return <LoadFailure query={query} wholePage={wholePage} />;
}
