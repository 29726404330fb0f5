import type { Locator } from '../api.ts';
import type { LocatorOptions } from '../public-types.ts';
import type { Address, State } from '../state.ts';
import type { Widget } from '../widget.ts';

type Form = Pick<State, 'address' | 'faults' | 'units'>;

export const NO_RESULTS = {
  busy: undefined,
  problem: undefined,
  choices: undefined,
  area: undefined,
  result: undefined,
  selected: undefined,
  page: 0,
};

export const countryOf = (locator: Locator, id?: string): Locator['countries'][number] | undefined =>
  locator.countries.find((country) => country.id === id?.toUpperCase());

const blankAddress = (country: string): Address => ({ country, state: '', street: '', city: '', zipcode: '' });

/** An empty form for a country. One that the locator does not offer leaves the present one. */
export function inCountry({ locator, address, units }: State, id?: string): Form {
  const next = countryOf(locator, id);
  const sameUnits = next?.units === countryOf(locator, address.country)?.units;
  return {
    address: blankAddress(next?.id ?? address.country),
    faults: {},
    units: !next || sameUnits ? units : next.units,
  };
}

export function blankSearch(
  locator: Locator,
  options: LocatorOptions,
): Form & Pick<State, 'tab' | 'radius' | 'filters' | 'productLabel' | 'page'> {
  const country = countryOf(locator, options.country) ?? countryOf(locator, locator.defaultCountry ?? '');
  const radius = Number(options.radius);
  return {
    ...NO_RESULTS,
    tab: 'address',
    address: blankAddress(country?.id ?? ''),
    faults: {},
    radius: radius > 0 ? radius : locator.radius,
    units: options.units ? (/^mi/i.test(options.units) ? 'mi' : 'km') : (country?.units ?? 'km'),
    filters: { product: options.product, demoReady: options.demoReady },
    productLabel: undefined,
  };
}

export function resetSearch(widget: Widget): void {
  widget.takeTurn('search');
  widget.set(blankSearch(widget.state.locator, widget.options));
  widget.host.shadowRoot?.querySelector<HTMLElement>('[role=tab]')?.focus();
}
