import { createPortal, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Pin } from '../api.ts';
import type { Point } from '../state.ts';
import { useWidget } from '../widget.ts';
import { Callout } from './Callout.tsx';
import { contains, inset } from './geometry.ts';
import { type GlMap, listen, MAX_ZOOM } from './gl-map.ts';
import { StackPin } from './StackPin.tsx';
import { StorePin } from './StorePin.tsx';
import { usePins } from './use-pins.ts';
import { freeBox, projector, showBounds, showPoint, wholeBox } from './view.ts';

/** A cluster of near neighbours opens step by step, so that the visitor keeps their bearings. */
const LARGEST_ZOOM_STEP = 4;
/** How far a stack's list of stores reaches from its pin. */
const STACK_LIST_PX = 160;

/** Pins are buttons on top of the map, so they work with a keyboard and on either map library. */
export function Pins({ map, onZoom }: { map: GlMap; onZoom(): void }): VNode {
  const { t, locale, area, result, selected, highlightedID } = useWidget();
  const pins = usePins(map);
  const [, redraw] = useState({});
  const [layer] = useState(() => Object.assign(document.createElement('div'), { className: 'pins' }));
  useEffect(() => {
    // Inside this container, dragging or scrolling over a pin still moves the map.
    map.getCanvasContainer().append(layer);
    return listen(map, ['move'], () => redraw({}));
  }, [map, layer]);

  const pixelOf = projector(map);
  const visible = inset(wholeBox(map), -20);

  function place(key: string, point: Point, content: VNode): VNode | false {
    const { x, y } = pixelOf(point);
    // The keyboard may reach a pin that the panel hides.
    const reveal = ({ target }: FocusEvent): void => {
      if ((target as Element).matches(':focus-visible') && !contains(freeBox(map), { x, y }))
        showPoint(map, point, map.getZoom());
    };
    return (
      contains(visible, { x, y }) && (
        <div key={key} class="spot" style={{ left: `${x}px`, top: `${y}px` }} onFocusIn={reveal}>
          {content}
        </div>
      )
    );
  }

  function open({ bounds }: Pin): void {
    map.getCanvas().focus({ preventScroll: true });
    showBounds(map, bounds, Math.min(map.getZoom() + LARGEST_ZOOM_STEP, MAX_ZOOM));
    onZoom();
  }

  function makeRoom(pin: Pin): void {
    if (!contains(inset(freeBox(map), STACK_LIST_PX), pixelOf(pin))) showPoint(map, pin, map.getZoom());
  }

  const singles = new Map<number, Point & { displayname: string }>();
  for (const { count, stores, lat, lng } of pins) {
    if (count === 1 && stores[0]) singles.set(stores[0].orgunitID, { ...stores[0], lat, lng });
  }
  // These get a pin of their own, even out of a cluster or beyond the radius.
  for (const store of [result?.nearest, result?.list.find(({ orgunitID }) => orgunitID === highlightedID), selected]) {
    if (store) singles.set(store.orgunitID, { ...store.address, displayname: store.displayname });
  }

  const group = (pin: Pin): VNode =>
    pin.stores.length > 0 ? (
      <StackPin stores={pin.stores} onOpen={() => makeRoom(pin)} />
    ) : (
      <button
        type="button"
        class="cluster"
        data-digits={`${pin.count}`.length}
        aria-label={t('map.cluster', { count: pin.count })}
        onClick={() => open(pin)}
      >
        {pin.count.toLocaleString(locale, { notation: 'compact' })}
      </button>
    );

  return createPortal(
    <>
      {area?.origin && place('origin', area.origin, <span class="origin" />)}
      {pins.filter(({ count }) => count > 1).map((pin) => place(`${pin.lat} ${pin.lng}`, pin, group(pin)))}
      {[...singles].map(([id, store]) => place(`${id}`, store, <StorePin id={id} name={store.displayname} />))}
      {selected && place('callout', selected.address, <Callout store={selected} />)}
    </>,
    layer,
  );
}
