import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { PAGE_SIZE, runSearch } from '../search/run-search.ts';
import { Pager } from '../ui/Pager.tsx';
import { scrollPanelTo } from '../ui/scroll.ts';
import { useWidget } from '../widget.ts';
import { Banner } from './Banner.tsx';
import { PlaceChoices } from './PlaceChoices.tsx';
import { StoreCard } from './StoreCard.tsx';

/** With less room than this under the form, the form scrolls away to show the answer. */
const ROOM_FOR_RESULTS_PX = 260;

export function Results(): VNode {
  const { widget, t, busy, result, page, selected, choices, problem } = useWidget();
  const box = useRef<HTMLDivElement>(null);
  const stores = result?.nearest ? [result.nearest] : (result?.list ?? []);
  const unlisted = stores.every(({ orgunitID }) => orgunitID !== selected?.orgunitID) && selected;

  useEffect(() => {
    const body = box.current?.parentElement;
    if (!box.current || !body || !(result || choices || problem) || widget.state.selected) return;
    // A phone's keyboard would hide the answer.
    if (result && matchMedia('(hover: none)').matches) body.querySelector<HTMLElement>('.search input:focus')?.blur();
    const room = body.clientHeight - box.current.offsetTop;
    if (body.scrollTop > box.current.offsetTop || room < (result ? ROOM_FOR_RESULTS_PX : 60))
      scrollPanelTo(box.current);
  }, [widget, result, choices, problem]);

  return (
    <div class="results" ref={box} data-busy={Boolean(busy)} data-answered={Boolean(result || choices || selected)}>
      <Banner />
      {choices && <PlaceChoices places={choices} />}
      {unlisted && (
        <ul class="cards">
          <StoreCard key={unlisted.orgunitID} store={unlisted} />
        </ul>
      )}
      {result?.nearest && <p class="caption">{t('results.nearest')}</p>}
      {stores.length > 0 && (
        <ul class="cards" aria-label={t('results.list')}>
          {stores.map((store, index) => (
            <StoreCard key={store.orgunitID} store={store} number={page * PAGE_SIZE + index + 1} />
          ))}
        </ul>
      )}
      {busy && !result && <div class="skeleton" />}
      <Pager
        page={page}
        pages={Math.ceil((result?.total ?? 0) / PAGE_SIZE)}
        onTurn={(next) => runSearch(widget, { page: next })}
      />
    </div>
  );
}
