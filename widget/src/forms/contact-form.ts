import { get } from '../api.ts';
import type { Widget } from '../widget.ts';

/** For a store's own page, which hides the locator: opens the store's contact form, and leaves the page with it. */
export async function openContactForm(widget: Widget): Promise<void> {
  const store = await get(
    '/v1/consumer/trader/{id}',
    { ...widget.scope, id: widget.options.contactForm },
    widget.lifetime,
  );
  // Not through `selectStore`: the page has counted the view.
  widget.set({ selected: store, dialog: 'contact' });
  widget.subscribe(() => {
    // Not before the dialog has closed, which gives the focus back.
    if (!widget.state.dialog) setTimeout(() => widget.host.remove());
  });
}
