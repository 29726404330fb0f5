import { type UrlState, useUrlState } from '../../lib/url-state.ts';
import type { Filter } from './types.ts';

export const PAGE_SIZES = [10, 20, 50, 100];
const DEFAULT_PAGE_SIZE = 20;

export interface ListState {
  /** The search `q` and the filters that have a value. */
  criteria: UrlState;
  sortOrder: string | undefined;
  page: number;
  limit: number;
  view: string | undefined;
  /** Any change but of `page` goes back to the first page. */
  change(changes: UrlState): void;
  clearCriteria(): void;
}

/** A list's state lives in the address, so it survives a reload, can be shared, and is there again after "back". */
export function useListState(filters: Filter[], defaultSort: string | undefined, prefix: string): ListState {
  const [url, changeUrl] = useUrlState();
  const read = (name: string): string | undefined => url[prefix + name];
  const names = ['q', ...filters.map(({ name }) => name)];
  const change = (changes: UrlState): void =>
    changeUrl(
      Object.fromEntries(
        Object.entries({ page: undefined, ...changes }).map(([name, value]) => [prefix + name, value]),
      ),
    );

  return {
    criteria: Object.fromEntries(names.filter(read).map((name) => [name, read(name)])),
    sortOrder: read('sortOrder') ?? defaultSort,
    page: Math.max(1, Number.parseInt(read('page') ?? '', 10) || 1),
    limit: PAGE_SIZES.find((size) => `${size}` === read('limit')) ?? DEFAULT_PAGE_SIZE,
    view: read('view'),
    change,
    clearCriteria: () => change(Object.fromEntries([...names, 'sortOrder'].map((name) => [name, undefined]))),
  };
}
