import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Results } from '../results/Results.tsx';
import { FilterChips } from '../search/FilterChips.tsx';
import { SearchTabs } from '../search/SearchTabs.tsx';
import { translator } from '../texts.ts';
import { lazy } from '../ui/lazy.tsx';
import { type Widget, WidgetContext } from '../widget.ts';
import { Footer } from './Footer.tsx';
import { Panel } from './Panel.tsx';

const MapPane = lazy(async () => (await import('../map/MapPane.tsx')).MapPane);
const HostedPage = lazy(async () => (await import('../hosted/HostedPage.tsx')).HostedPage);
const Analytics = lazy(async () => (await import('../consent/Analytics.tsx')).Analytics);
const Dialogs = lazy(async () => (await import('./Dialogs.tsx')).Dialogs);

export function App({ widget }: { widget: Widget }): VNode {
  const [state, setState] = useState(widget.state);
  useLayoutEffect(() => widget.subscribe(() => setState(widget.state)), [widget]);
  const t = useMemo(() => translator(state.texts, state.locale), [state.texts, state.locale]);
  const { brand, analytics } = state.locator;

  return (
    <WidgetContext.Provider value={{ ...state, widget, t }}>
      <div
        class="locator"
        lang={state.language}
        dir={/^(ar|he|fa|ur)$/.test(state.language) ? 'rtl' : 'ltr'}
        style={{ '--brand-primary': brand.primaryColor, '--brand-secondary': brand.secondaryColor }}
      >
        <div class="stage" role={widget.options.hosted ? 'main' : undefined}>
          <Panel>
            <SearchTabs />
            <FilterChips />
            <Results />
            <Footer />
          </Panel>
          {state.mapWanted && <MapPane />}
        </div>
        {widget.options.hosted && state.mapWanted && <HostedPage />}
        {analytics && state.consent.analytics && <Analytics settings={analytics} />}
        {state.dialog && <Dialogs />}
      </div>
    </WidgetContext.Provider>
  );
}
