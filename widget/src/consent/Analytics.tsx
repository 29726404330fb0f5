import { useEffect } from 'preact/hooks';
import type { Locator } from '../api.ts';
import { loadScript } from '../ui/load-script.ts';
import { type EventName, useWidget } from '../widget.ts';

const EVENTS: EventName[] = ['search', 'select', 'directions', 'contact'];

const page = window as unknown as { dataLayer?: unknown[]; [disabled: `ga-disable-${string}`]: boolean };

function gtag(..._command: unknown[]): void {
  page.dataLayer ??= [];
  // biome-ignore lint/complexity/noArguments: Google's script ignores a plain array
  page.dataLayer.push(arguments);
}

/** Reports to Google Analytics for as long as it is rendered, which is for as long as there is consent. */
export function Analytics({ settings }: { settings: NonNullable<Locator['analytics']> }): null {
  const { widget } = useWidget();
  const { measurementID, scriptUrl } = settings;

  useEffect(() => {
    const listening = new AbortController();
    page[`ga-disable-${measurementID}`] = false;
    gtag('js', new Date());
    gtag('config', measurementID, { send_page_view: Boolean(widget.options.hosted) });
    // Many visitors block it.
    loadScript(scriptUrl).catch(() => {});

    for (const name of EVENTS) {
      const report = (event: Event): void => {
        const { store, total } = (event as CustomEvent).detail;
        if (store !== null)
          gtag('event', `dealer_locator_${name}`, {
            send_to: measurementID,
            store_id: store?.orgunitID,
            results: total,
          });
      };
      widget.host.addEventListener(`dealer-locator:${name}`, report, listening);
    }
    return () => {
      listening.abort();
      // Any other use of this id on the page stops too, which is what a withdrawal means.
      if (!widget.state.consent.analytics) page[`ga-disable-${measurementID}`] = true;
    };
  }, [widget, measurementID, scriptUrl]);
  return null;
}
