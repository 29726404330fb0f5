import { send } from '../api.ts';
import { type Texts, watcher } from '../texts.ts';
import type { Widget } from '../widget.ts';
import type { ShownTexts } from './shown-texts.ts';

/** The objects that the components read their texts from, by bundle. */
const inUse = new Map<string, Texts>();

export function watchTexts(shown: ShownTexts): void {
  watcher.show = (text, bundleName, key, texts) => {
    inUse.set(bundleName, texts);
    return shown.show(text, { bundleName, key });
  };
}

/** Shows the latest texts without losing what is on screen, and renews the browser's copies of them. */
export async function renewTexts(widget: Widget): Promise<void> {
  const { scope } = widget;
  const load = (bundleName: string, params = scope): Promise<Texts> =>
    send('/v1/resource/bundle/{bundleName}', { ...params, bundleName }, { cache: 'reload' });
  const [texts, formTexts] = await Promise.all([
    load('widget', { ...scope, brand: widget.options.brand }),
    load('widget-forms'),
  ]);
  if (scope.language !== widget.state.language) return;
  Object.assign(inUse.get('widget-forms') ?? {}, formTexts);
  widget.set({ texts });
}
