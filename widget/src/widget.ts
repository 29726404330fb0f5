import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Params } from './api.ts';
import type { LocatorOptions } from './public-types.ts';
import type { State } from './state.ts';
import type { Translate } from './texts.ts';

export type EventName = 'search' | 'select' | 'directions' | 'contact';

/** One locator on a page. Nothing is shared between two of them. */
export class Widget {
  #listeners = new Set<() => void>();
  #turns = new Map<string, AbortController>();

  constructor(
    readonly host: HTMLElement,
    readonly options: LocatorOptions,
    readonly lifetime: AbortSignal,
    public state: State,
  ) {}

  /** The parameters that every call about this brand carries. */
  get scope(): Params {
    return { brand: this.state.locator.brand.slug, config: this.options.config, language: this.state.language };
  }

  set(change: Partial<State>): void {
    const { selected } = this.state;
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
    // Searches and the reset close a store too.
    if (selected && !this.state.selected) this.emit('select', { store: null });
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Cancels the unfinished work of this kind, so that a late answer never replaces a newer one. */
  takeTurn(kind: 'search' | 'select' | 'language'): AbortSignal {
    const turn = new AbortController();
    this.#turns.get(kind)?.abort();
    this.#turns.set(kind, turn);
    return AbortSignal.any([turn.signal, this.lifetime]);
  }

  emit(name: EventName, detail: object): void {
    this.host.dispatchEvent(new CustomEvent(`dealer-locator:${name}`, { detail, bubbles: true, composed: true }));
  }
}

export interface WidgetView extends State {
  widget: Widget;
  t: Translate;
}

export const WidgetContext = createContext<WidgetView | undefined>(undefined);

export const useWidget = (): WidgetView => useContext(WidgetContext) as WidgetView;
