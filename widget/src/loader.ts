// The classic script behind /widget.js. It offers `mount` at once, since the script's load event fires before the
// modules have arrived.
import type { LocatorControls, LocatorHandle, LocatorOptions } from './public-types.ts';

declare const ENTRY_PATH: string;

const loaded = import(/* @vite-ignore */ new URL(ENTRY_PATH, (document.currentScript as HTMLScriptElement).src).href);

function mount(target: Element | string, options: LocatorOptions = {}): LocatorHandle {
  const parent = typeof target === 'string' ? document.querySelector(target) : target;
  if (!parent) throw new Error(`DealerLocator.mount: no element matches ${target}`);

  const element = document.createElement('dealer-locator');
  for (const [name, value] of Object.entries(options)) {
    const attribute = name.replace(/[A-Z]/g, '-$&').toLowerCase();
    if (value) element.setAttribute(attribute, value === true ? '' : value);
  }
  parent.append(element);

  const ready = loaded.then(() => {
    customElements.upgrade(element);
    return element as HTMLElement & LocatorControls;
  });
  return {
    search: (request) => ready.then((locator) => locator.search(request)),
    select: (orgunitID) => ready.then((locator) => locator.select(orgunitID)),
    setConsent: (consent) => void ready.then((locator) => locator.setConsent(consent)),
    destroy: () => element.remove(),
  };
}

Object.assign(window, { DealerLocator: { mount } });
