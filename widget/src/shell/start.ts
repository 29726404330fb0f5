import type { LocatorOptions } from '../public-types.ts';
import { blankSearch } from '../search/blank-search.ts';
import { searchAddress } from '../search/search-place.ts';
import { recall } from '../storage.ts';
import { Widget } from '../widget.ts';
import { firstSettings } from './settings.ts';

export async function createWidget(host: HTMLElement, options: LocatorOptions, lifetime: AbortSignal): Promise<Widget> {
  const settings = await firstSettings(host, options, lifetime);
  const blank = blankSearch(settings.locator, options);
  return new Widget(host, options, lifetime, {
    ...settings,
    ...blank,
    address: { ...blank.address, state: options.state ?? '', city: options.city ?? '', zipcode: options.zipcode ?? '' },
    sheet: 'half',
    consent: (options.consent !== 'external' && recall('consent')) || {},
  });
}

/** Runs the search that the page's address or the element's attributes ask for, and only then lets the map load. */
export async function runFirstSearch(widget: Widget): Promise<void> {
  if (widget.options.contactForm) return (await import('../forms/contact-form.ts')).openContactForm(widget);
  const restored = widget.options.deepLinks && (await (await import('./deep-links.ts')).followDeepLinks(widget));
  const { city, zipcode } = widget.state.address;
  if (!restored && (city || zipcode)) await searchAddress(widget);
  widget.set({ mapWanted: true });
}
