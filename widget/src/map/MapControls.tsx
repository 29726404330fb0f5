import type { VNode } from 'preact';
import { runSearch } from '../search/run-search.ts';
import { Icon } from '../ui/Icon.tsx';
import { SEARCH } from '../ui/icons.ts';
import { MINUS, PLUS } from '../ui/more-icons.ts';
import { useWidget } from '../widget.ts';
import type { GlMap } from './gl-map.ts';
import { boundsOf, freeBox } from './view.ts';

interface Props {
  map: GlMap;
  moved: boolean;
  onZoom(): void;
}

export function MapControls({ map, moved, onZoom }: Props): VNode {
  const { widget, t, area } = useWidget();

  function zoomBy(levels: number): void {
    const { left, top, right, bottom } = freeBox(map);
    map.easeTo({
      zoom: map.getZoom() + levels,
      around: map.unproject([(left + right) / 2, (top + bottom) / 2]),
      duration: 250,
    });
    onZoom();
  }

  function searchThisArea(): void {
    map.getCanvas().focus({ preventScroll: true });
    void runSearch(widget, { area: { ...area, bounds: boundsOf(map, freeBox(map)) }, sheet: 'half' });
  }

  return (
    <>
      {moved && (
        <button type="button" class="button search-area" onClick={searchThisArea}>
          <Icon path={SEARCH} />
          {t('map.searchArea')}
        </button>
      )}
      <div class="zoom">
        <button type="button" aria-label={t('map.zoomIn')} onClick={() => zoomBy(1)}>
          <Icon path={PLUS} />
        </button>
        <button type="button" aria-label={t('map.zoomOut')} onClick={() => zoomBy(-1)}>
          <Icon path={MINUS} />
        </button>
      </div>
    </>
  );
}
