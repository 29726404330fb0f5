import type { Bounds, ListedStore, Locator, Place, SearchResult } from './api.ts';
import type { Consent } from './public-types.ts';
import type { TextKey, Texts } from './texts.ts';

export type Units = 'km' | 'mi';

export interface Point {
  lat: number;
  lng: number;
}

export interface Address {
  country: string;
  state: string;
  street: string;
  city: string;
  zipcode: string;
}

/** Where a search looks: in `bounds` if there are any, else around `origin`, else in the whole country. */
export interface Area {
  origin?: Point;
  bounds?: Bounds;
  label?: string;
  /** The origin is where the visitor is, which no link or event may give away. */
  isVisitor?: boolean;
}

/** Named as the search's query parameters. */
export interface Filters {
  q?: string;
  openNow?: boolean;
  demoReady?: boolean;
  category?: string[];
  service?: string[];
  tier?: string[];
  product?: string;
  productID?: number[];
  classOfGoodsID?: number[];
}

/** All that depends on the language. */
export interface Settings {
  locator: Locator;
  texts: Texts;
  language: string;
  /** The language with the visitor's region, for numbers and times. */
  locale: string;
}

export interface State extends Settings {
  tab: 'address' | 'position';
  address: Address;
  /** The form as it was when its place was found. */
  searchedAddress?: Address;
  faults: Partial<Record<keyof Address, TextKey>>;
  radius: number;
  units: Units;
  filters: Filters;
  productLabel?: string;

  busy?: 'locating' | 'searching';
  problem?: TextKey;
  /** The places that an ambiguous name may mean. */
  choices?: Place[];
  area?: Area;
  result?: SearchResult;
  page: number;

  selected?: ListedStore;
  highlightedID?: number;
  dialog?: 'filters' | 'products' | 'contact' | 'register' | 'consent';
  sheet: 'low' | 'half' | 'full';
  consent: Consent;
  /** The map waits for the first list, if one is on its way. */
  mapWanted?: boolean;
}
