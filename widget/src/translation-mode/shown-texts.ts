import type { Mode } from './asked-mode.ts';

export interface TextPlace {
  bundleName: string;
  key: string;
}

/** The editor's own words. They are edited in the list. */
export const EDITOR_BUNDLE = 'portal-translations';

const CONTROLS = 'a, button, label, summary, [role=option], [role=tab]';
const WORDED_ATTRIBUTES = ['placeholder', 'aria-label', 'title', 'alt'];
/** What code puts between a text and a value, or after the label of a required field. */
const JOINTS = / [·–] |[:,] | ?[()]| \*$/;

function wordsOf(element: Element): string[] {
  const { labels, selectedOptions } = element as Partial<HTMLSelectElement>;
  const holders = [element, ...(labels ?? []), ...(selectedOptions ?? [])];
  const texts = holders.flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text));
  return [...texts.map(({ data }) => data), ...WORDED_ATTRIBUTES.flatMap((name) => element.getAttribute(name) ?? [])];
}

/**
 * Remembers which key gave which words, to find the key behind an element. Invisible marks in the texts would be
 * exact, but would end up in what users save, such as the suggested name of a copy.
 */
export class ShownTexts {
  #places = new Map<string, TextPlace[]>();

  constructor(readonly mode: Mode) {}

  /** Gives what to show for a text. */
  show(text: string, place: TextPlace): string {
    const { bundleName, key } = place;
    if (bundleName === EDITOR_BUNDLE || !text) return text;
    const shown = `${this.mode.showsKeys ? key : text}${this.mode.showsIDs ? ` [${bundleName}:${key}]` : ''}`;
    const others = this.#places.get(shown)?.filter((other) => other.key !== key || other.bundleName !== bundleName);
    this.#places.set(shown, [place, ...(others ?? [])]);
    return shown;
  }

  #placesIn(elements: Element[]): TextPlace[] {
    const find = (words: string): TextPlace[] | undefined => this.#places.get(words.trim());
    const places = elements
      .flatMap(wordsOf)
      .flatMap((words) => find(words) ?? words.split(JOINTS).flatMap((part) => find(part) ?? []));
    return [...new Set(places)];
  }

  /** The texts of an element or else of its control, the likeliest first. */
  placesAt(element: Element): TextPlace[] {
    const own = this.#placesIn([element]);
    const control = element.closest(CONTROLS);
    return own.length > 0 || !control ? own : this.#placesIn([control, ...control.querySelectorAll('*')]);
  }
}
