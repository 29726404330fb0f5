import { render } from 'preact';
import { setConsent } from './consent/consent.ts';
import type { Consent, LocatorControls, LocatorOptions, SearchRequest } from './public-types.ts';
import { selectStoreByID } from './results/selection.ts';
import { searchRequest } from './search/search-place.ts';
import { App } from './shell/App.tsx';
import { Placeholder } from './shell/Placeholder.tsx';
import { changeLanguage } from './shell/settings.ts';
import { createWidget, runFirstSearch } from './shell/start.ts';
import { styleSheet } from './ui/styles.ts';
import type { Widget } from './widget.ts';

const TEXTS = [
  'brand',
  'config',
  'country',
  'language',
  'state',
  'city',
  'zipcode',
  'radius',
  'units',
  'product',
  'consent',
];
const FLAGS = ['demo-ready', 'deep-links', 'hosted'];

export class DealerLocatorElement extends HTMLElement implements LocatorControls {
  static observedAttributes = [...TEXTS, ...FLAGS];

  #root = this.attachShadow({ mode: 'open' });
  /** Gives nothing if the start failed or was overtaken. */
  #started?: Promise<Widget | undefined>;
  #lifetime?: AbortController;
  #widget?: Widget;
  /** The host page's answers outlive a restart. */
  #consent: Consent = {};

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [styleSheet];
    this.#restart();
  }

  disconnectedCallback(): void {
    this.#lifetime?.abort();
    this.#lifetime = this.#widget = undefined;
    render(null, this.#root);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (!this.#lifetime || before === value) return;
    if (name === 'language' && value && this.#widget) void changeLanguage(this.#widget, value);
    else this.#restart();
  }

  async search(request: SearchRequest): Promise<void> {
    const widget = await this.#started;
    if (widget) await searchRequest(widget, request);
  }

  async select(orgunitID: number | null): Promise<void> {
    const widget = await this.#started;
    if (widget) await selectStoreByID(widget, orgunitID);
  }

  setConsent(consent: Consent): void {
    this.#consent = { ...this.#consent, ...consent };
    if (this.#widget) setConsent(this.#widget, consent);
  }

  #options(): LocatorOptions {
    const isSet = (name: string): boolean => (this.getAttribute(name) ?? 'false') !== 'false';
    return {
      ...Object.fromEntries(TEXTS.map((name) => [name, this.getAttribute(name)?.trim() || undefined])),
      demoReady: isSet('demo-ready'),
      deepLinks: isSet('deep-links'),
      hosted: isSet('hosted'),
      contactForm: this.getAttribute('contact-form') ?? undefined,
    };
  }

  #restart(): void {
    this.disconnectedCallback();
    this.#lifetime = new AbortController();
    render(<Placeholder />, this.#root);
    this.#started = this.#start(this.#lifetime.signal);
  }

  async #start(signal: AbortSignal): Promise<Widget | undefined> {
    try {
      const widget = await createWidget(this, this.#options(), signal);
      signal.throwIfAborted();
      this.#widget = widget;
      setConsent(widget, this.#consent);
      render(<App widget={widget} />, this.#root);
      await runFirstSearch(widget);
      return widget;
    } catch (error) {
      if (signal.aborted) return;
      console.error('dealer-locator:', error);
      render(<Placeholder onRetry={() => this.#restart()} />, this.#root);
    }
  }
}
