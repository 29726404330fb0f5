// What a host page may rely on. docs/embedding.md describes each name.

/** The element's attributes, in camel case. */
export interface LocatorOptions {
  brand?: string;
  config?: string;
  country?: string;
  language?: string;
  state?: string;
  city?: string;
  zipcode?: string;
  radius?: number | string;
  units?: string;
  product?: string;
  demoReady?: boolean;
  deepLinks?: boolean;
  consent?: string;
  hosted?: boolean;
  /** Not for host pages: a store's own page opens that store's contact form with it. */
  contactForm?: string;
}

export interface SearchRequest {
  country?: string;
  state?: string;
  city?: string;
  zipcode?: string;
  lat?: number;
  lng?: number;
  radius?: number;
  q?: string;
}

export type ConsentCategory = 'maps' | 'captcha' | 'analytics' | 'thirdParty';

/** A category that is absent has not been answered. */
export type Consent = Partial<Record<ConsentCategory, boolean>>;

export interface LocatorControls {
  search(request: SearchRequest): Promise<void>;
  select(orgunitID: number | null): Promise<void>;
  setConsent(consent: Consent): void;
}

export interface LocatorHandle extends LocatorControls {
  destroy(): void;
}
