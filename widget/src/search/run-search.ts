import { ApiError, get, type Params } from '../api.ts';
import type { Filters, State } from '../state.ts';
import type { TextKey } from '../texts.ts';
import type { Widget } from '../widget.ts';
import { radiusInKm } from './units.ts';

export const PAGE_SIZE = 20;

/** What the list and the pins both ask for. */
export function criteriaOf(state: State): Params {
  const { area, filters, address } = state;
  const { origin, bounds } = area ?? {};
  return {
    ...filters,
    ...origin,
    bounds: bounds && [bounds.west, bounds.south, bounds.east, bounds.north],
    radius: origin && !bounds && radiusInKm(state),
    country: area && !origin && !bounds && address.country,
  };
}

export const problemOf = (error: unknown): TextKey =>
  error instanceof ApiError && error.problem.code === 'rate_limited' ? 'problem.rateLimited' : 'problem.search';

/** Applies a change and, if there is an area to search, lists its dealers from the first page. */
export async function runSearch(widget: Widget, change: Partial<State> = {}): Promise<void> {
  const newPlace = change.area?.label && {
    searchedAddress: change.address ?? widget.state.address,
    sheet: 'half' as const,
  };
  widget.set({ page: 0, selected: undefined, ...newPlace, ...change });
  const { area, page, filters, locator, address, radius, units } = widget.state;
  if (!area) return;

  const signal = widget.takeTurn('search');
  widget.set({ busy: 'searching', problem: undefined, choices: undefined });
  try {
    const sortOrder = filters.q ? 'RELEVANCE' : (area.origin || area.bounds) && locator.sortOrder;
    const paging = { offset: page * PAGE_SIZE, limit: PAGE_SIZE, sortOrder };
    const result = await get(
      '/v1/consumer/trader',
      { ...widget.scope, ...criteriaOf(widget.state), ...paging },
      signal,
    );
    widget.set({ result, busy: undefined });
    if (change.page === undefined) {
      widget.emit('search', {
        country: address.country,
        place: area.label ?? null,
        radius,
        units,
        filters,
        total: result.total,
      });
    }
  } catch (error) {
    if (!signal.aborted) widget.set({ result: undefined, busy: undefined, problem: problemOf(error) });
  }
}

/** Words alone are searched in the whole country; other filters wait for a place. */
export function changeFilters(widget: Widget, change: Filters): Promise<void> {
  const filters = { ...widget.state.filters, ...change };
  return runSearch(widget, { filters, area: widget.state.area ?? (filters.q ? {} : undefined) });
}
