import { isBlank, type Params } from '../api.ts';
import { selectStoreByID } from '../results/selection.ts';
import { inCountry } from '../search/blank-search.ts';
import { runSearch } from '../search/run-search.ts';
import { searchAddress } from '../search/search-place.ts';
import type { Area, State } from '../state.ts';
import type { Widget } from '../widget.ts';

/** Keeps our parameters apart from the host page's own. */
const PREFIX = 'dl_';

const ourNames = (url: URL): string[] => [...url.searchParams.keys()].filter((name) => name.startsWith(PREFIX));

function paramsOf({ area, address, radius, units, filters, productLabel, page, selected }: State): Params {
  const store = selected?.orgunitID;
  if (!area || area.isVisitor) return { store };
  const { origin, bounds, label } = area;
  return {
    ...address,
    place: label,
    at: origin && [origin.lat, origin.lng],
    bounds: bounds && [bounds.west, bounds.south, bounds.east, bounds.north],
    radius,
    units,
    ...filters,
    productLabel,
    page: page > 0 && page + 1,
    store,
  };
}

/** The page's address with the state's search in it. */
export function linkTo(state: State, page: string): string {
  const url = new URL(page);
  for (const name of ourNames(url)) url.searchParams.delete(name);
  for (const [name, value] of Object.entries(paramsOf(state))) {
    if (!isBlank(value)) url.searchParams.set(PREFIX + name, `${value}`);
  }
  return url.href;
}

const isPoint = (lat: number, lng: number): boolean => Math.abs(lat) <= 90 && Math.abs(lng) <= 180;

export function readLink(
  current: State,
  link: string,
): { change: Partial<State>; area?: Area; page: number; store?: number } {
  const query = new URL(link).searchParams;
  const text = (name: string): string => query.get(PREFIX + name) ?? '';
  const list = (name: string): string[] => text(name).split(',').filter(Boolean);
  const numbers = (name: string): number[] => list(name).map(Number).filter(Number.isFinite);
  const positive = (name: string): number | undefined => numbers(name).find((value) => value > 0);

  const { address, units } = inCountry(current, text('country'));
  const [lat = Number.NaN, lng = Number.NaN] = numbers('at');
  const [west = 0, south = 0, east = 0, north = Number.NaN] = numbers('bounds');
  const origin = isPoint(lat, lng) ? { lat, lng } : undefined;
  const bounds = isPoint(south, west) && isPoint(north, east) ? { west, south, east, north } : undefined;
  return {
    change: {
      address: {
        ...address,
        state: text('state'),
        street: text('street'),
        city: text('city'),
        zipcode: text('zipcode'),
      },
      radius: positive('radius') ?? current.radius,
      units: (['km', 'mi'] as const).find((name) => name === text('units')) ?? units,
      productLabel: text('productLabel'),
      filters: {
        q: text('q'),
        openNow: text('openNow') === 'true',
        demoReady: text('demoReady') === 'true' || current.filters.demoReady,
        category: list('category'),
        service: list('service'),
        tier: list('tier'),
        product: text('product') || current.filters.product,
        productID: numbers('productID'),
        classOfGoodsID: numbers('classOfGoodsID'),
      },
    },
    area: origin || bounds ? { origin, bounds, label: text('place') } : undefined,
    page: Math.ceil(positive('page') ?? 1) - 1,
    store: positive('store'),
  };
}

/** Restores what the page's address describes, then keeps the address in step. Tells whether it held anything. */
export async function followDeepLinks(widget: Widget): Promise<boolean> {
  const { change, area, page, store } = readLink(widget.state, location.href);
  const hasSearch = Boolean(area || change.address?.city || change.address?.zipcode || change.filters?.q);
  if (ourNames(new URL(location.href)).length > 0) widget.set(change);
  // A search that names its page counts as paging, and fires no event.
  if (hasSearch) await (area ? runSearch(widget, page > 0 ? { area, page } : { area }) : searchAddress(widget));
  if (store) await selectStoreByID(widget, store);

  let written = widget.state;
  widget.subscribe(() => {
    const { state } = widget;
    // What is being typed does not describe the results on show.
    if (state.result === written.result && state.selected === written.selected) return;
    written = state;
    const link = linkTo(state, location.href);
    if (link !== location.href) history.replaceState(history.state, '', link);
  });
  return hasSearch || store !== undefined;
}
