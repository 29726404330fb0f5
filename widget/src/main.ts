import { DealerLocatorElement } from './element.tsx';

// A tag manager may add the script more than once.
if (!customElements.get('dealer-locator')) customElements.define('dealer-locator', DealerLocatorElement);
