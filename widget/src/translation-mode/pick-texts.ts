import type { ShownTexts, TextPlace } from './shown-texts.ts';

/** Styles outline the element that has it. */
const HOVERED = 'data-editable-text';

/** Until the returned function is called, a click on a known text is reported and does nothing else. */
export function pickTexts(shown: ShownTexts, onPick: (places: TextPlace[]) => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let hovered: Element | undefined;

  function textAt(event: Event): { element: Element; places: TextPlace[] } | undefined {
    const [element] = event.composedPath();
    if (!(element instanceof Element) || element.closest('.translation-bar')) return undefined;
    const places = shown.placesAt(element);
    return places.length > 0 ? { element, places } : undefined;
  }

  function hover(element?: Element): void {
    hovered?.removeAttribute(HOVERED);
    hovered = element;
    hovered?.setAttribute(HOVERED, '');
  }

  function intercept(event: Event): void {
    const text = textAt(event);
    if (!text) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'click') onPick(text.places);
  }

  // Within a shadow root, `pointerover` does not reach the window.
  addEventListener('pointermove', (event) => hover(textAt(event)?.element), options);
  for (const type of ['pointerdown', 'mousedown', 'click']) addEventListener(type, intercept, options);
  return () => {
    listening.abort();
    hover();
  };
}

/** An open dialog may cover the bar's switch, so a key does the same. */
export function onSwitchKey(toggle: () => void): () => void {
  const listener = ({ key }: KeyboardEvent): void => void (key === 'F2' && toggle());
  addEventListener('keydown', listener);
  return () => removeEventListener('keydown', listener);
}
