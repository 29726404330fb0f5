import type { VNode } from 'preact';
import { selectStoreByID } from '../results/selection.ts';
import { PAGE_SIZE } from '../search/run-search.ts';
import { useWidget } from '../widget.ts';

const OUTLINE = 'M16 41C11 33 1.5 26 1.5 16a14.5 14.5 0 0 1 29 0C30.5 26 21 33 16 41z';

/** Bears the number of the store's card, if that is on the list's page. */
export function StorePin({ id, name }: { id: number; name: string }): VNode {
  const { widget, result, page, selected, highlightedID } = useWidget();
  const listed = result?.nearest ? [result.nearest] : (result?.list ?? []);
  const index = listed.findIndex(({ orgunitID }) => orgunitID === id);
  const number = index >= 0 && page * PAGE_SIZE + index + 1;
  const isSelected = selected?.orgunitID === id;

  return (
    <button
      type="button"
      class="pin"
      title={name}
      aria-label={number ? `${number} ${name}` : name}
      aria-pressed={isSelected}
      data-highlighted={highlightedID === id}
      onClick={() => selectStoreByID(widget, isSelected ? null : id)}
      onPointerEnter={() => widget.set({ highlightedID: id })}
      onPointerLeave={() => widget.set({ highlightedID: undefined })}
    >
      <svg viewBox="0 0 32 43" aria-hidden="true">
        <path d={OUTLINE} />
        {!number ? (
          <circle cx="16" cy="16" r="4.5" />
        ) : (
          <text x="16" y="20.5">
            {number}
          </text>
        )}
      </svg>
    </button>
  );
}
