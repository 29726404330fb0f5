import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pin } from '../api.ts';
import { selectStoreByID } from '../results/selection.ts';
import { useWidget } from '../widget.ts';

/** Stores at one spot, which no zoom would part. */
export function StackPin({ stores }: { stores: Pin['stores'] }): VNode {
  const { widget, t } = useWidget();
  const [open, setOpen] = useState(false);
  const label = t('map.stack', { count: stores.length });

  function choose(id: number): void {
    setOpen(false);
    void selectStoreByID(widget, id);
  }

  return (
    <>
      <button
        type="button"
        class="cluster stacked"
        aria-label={label}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
      >
        {stores.length}
      </button>
      {open && (
        <ul class="bubble choices" aria-label={label} onWheel={(event) => event.stopPropagation()}>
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
