import { QueryClient, type UseQueryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { api } from './client.ts';
import { ApiError, isOutage } from './problem.ts';
import type { Answer, Input, PathWith } from './types.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 10_000,
      // The portal watches the connection itself: the browser's idea of it is wrong for a server on the same network.
      networkMode: 'always',
      // A hanging database takes up to 30 seconds to refuse, and a second try would keep the user waiting as long again.
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.status >= 500 && !isOutage(error),
    },
  },
});

/** Loads all that is on screen again. Forms and actions call it after each change, so no page keeps stale data. */
export const refreshQueries = (): Promise<void> => queryClient.invalidateQueries();

type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

export function useGet<Path extends PathWith<'get'>>(
  path: Path,
  input?: Input<'get', Path>,
  options?: Options<Answer<'get', Path>>,
): UseQueryResult<Answer<'get', Path>> {
  return useQuery({
    queryKey: [path, input],
    queryFn: ({ signal }) => api.get(path, { ...input, signal }),
    ...options,
  });
}
