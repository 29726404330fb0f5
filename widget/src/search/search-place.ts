import { type Locator, type Place, post } from '../api.ts';
import type { SearchRequest } from '../public-types.ts';
import type { Address, State } from '../state.ts';
import type { Widget } from '../widget.ts';
import { countryOf, inCountry, NO_RESULTS } from './blank-search.ts';
import { problemOf, runSearch } from './run-search.ts';

const POSITION_TIMEOUT_MS = 60_000;

function isPostcode(locator: Locator, country: string, zipcode: string): boolean {
  const pattern = countryOf(locator, country)?.postcodePattern;
  return !pattern || new RegExp(pattern, 'i').test(zipcode.normalize('NFKC').trim());
}

function faultsOf(locator: Locator, { country, city, zipcode }: Address): State['faults'] {
  if (!zipcode.trim()) return city.trim() ? {} : { city: 'fault.place' };
  return isPostcode(locator, country, zipcode) ? {} : { zipcode: 'fault.zipcode' };
}

/** Searches around the address in the form. */
export async function searchAddress(widget: Widget): Promise<void> {
  const { locator, address, filters } = widget.state;
  const faults = faultsOf(locator, address);
  if (faults.city && filters.q) return runSearch(widget, { area: {}, faults: {} });
  widget.set({ faults });
  if (faults.city || faults.zipcode) return;

  const signal = widget.takeTurn('search');
  if (!address.country) return widget.set({ ...NO_RESULTS, result: { list: [], total: 0, nearest: null } });
  widget.set({ busy: 'searching', problem: undefined, choices: undefined });
  try {
    const given = Object.fromEntries(Object.entries(address).filter(([, value]) => value.trim()));
    const query = { ...given, country: address.country };
    const { latitude, longitude, label, alternatives } = await post(
      '/v1/address/calculate-coordinates',
      widget.scope,
      query,
      signal,
    );
    if (alternatives.length > 0) widget.set({ ...NO_RESULTS, choices: alternatives });
    else if (latitude === null || longitude === null) widget.set({ ...NO_RESULTS, problem: 'problem.placeNotFound' });
    else await runSearch(widget, { area: { origin: { lat: latitude, lng: longitude }, label: label ?? undefined } });
  } catch (error) {
    if (!signal.aborted) widget.set({ ...NO_RESULTS, problem: problemOf(error) });
  }
}

/** Searches around a suggestion, or one of an ambiguous name's places. */
export function searchPlace(widget: Widget, place: Place): Promise<void> {
  const { locator, address } = widget.state;
  const state = countryOf(locator, address.country)?.hasStates && address.state ? (place.state ?? '') : '';
  return runSearch(widget, {
    address: { ...address, state, city: place.city ?? '', zipcode: place.zipcode ?? '' },
    faults: {},
    area: { origin: { lat: place.latitude, lng: place.longitude }, label: place.label },
  });
}

export function searchHere(widget: Widget): void {
  const signal = widget.takeTurn('search');
  const giveUp = (denied: boolean): void => {
    if (signal.aborted) return;
    widget.set({ tab: 'address', busy: undefined, problem: denied ? 'problem.positionDenied' : 'problem.position' });
  };
  const found = ({ coords }: GeolocationPosition): void => {
    // Ten metres are close enough for a dealer search.
    const origin = { lat: Number(coords.latitude.toFixed(4)), lng: Number(coords.longitude.toFixed(4)) };
    if (!signal.aborted) void runSearch(widget, { area: { origin, isVisitor: true } });
  };

  widget.set({ tab: 'position', busy: 'locating', problem: undefined, choices: undefined });
  if (!navigator.geolocation) giveUp(false);
  else {
    navigator.geolocation.getCurrentPosition(found, (error) => giveUp(error.code === error.PERMISSION_DENIED), {
      timeout: POSITION_TIMEOUT_MS,
    });
  }
}

/** Carries out the host page's `search()`. */
export function searchRequest(widget: Widget, request: SearchRequest): Promise<void> {
  const { country, state = '', city = '', zipcode = '', lat, lng, radius = widget.state.radius, q } = request;
  const form = inCountry(widget.state, country);
  const filters = { ...widget.state.filters, q };
  widget.set({ ...form, tab: 'address', address: { ...form.address, state, city, zipcode }, radius, filters });
  return lat === undefined || lng === undefined
    ? searchAddress(widget)
    : runSearch(widget, { area: { origin: { lat, lng } } });
}
