import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Pin } from '../api.ts';
import { selectStoreByID } from '../results/selection.ts';
import { useWidget } from '../widget.ts';

/** Scrolls the list rather than the map. */
const keepFromMap = (event: Event): void => event.stopPropagation();

/** Stores at one spot, which no zoom would part. */
export function StackPin({ stores, onOpen }: { stores: Pin['stores']; onOpen(): void }): VNode {
  const { widget, t } = useWidget();
  const [open, setOpen] = useState(false);
  const pin = useRef<HTMLButtonElement>(null);
  const label = t('map.stack', { count: stores.length });

  useEffect(() => {
    const spot = pin.current?.parentElement;
    if (!open || !spot) return;
    const listening = new AbortController();
    addEventListener('pointerdown', (event) => setOpen(event.composedPath().includes(spot)), listening);
    onOpen();
    return () => listening.abort();
  }, [open]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    setOpen(false);
    pin.current?.focus();
  }

  function choose(id: number): void {
    setOpen(false);
    void selectStoreByID(widget, id);
  }

  return (
    <>
      <button
        type="button"
        ref={pin}
        class="cluster stacked"
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onKeyDown={onKeyDown}
      >
        {stores.length}
      </button>
      {open && (
        <ul
          class="bubble choices"
          aria-label={label}
          onKeyDown={onKeyDown}
          onWheel={keepFromMap}
          onTouchStart={keepFromMap}
          onTouchMove={keepFromMap}
        >
          {stores.map(({ orgunitID, displayname }) => (
            <li key={orgunitID}>
              <button type="button" onClick={() => choose(orgunitID)}>
                {displayname}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
