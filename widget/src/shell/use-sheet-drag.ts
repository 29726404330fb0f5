import { useRef, useState } from 'preact/hooks';
import { useWidget } from '../widget.ts';

const STOPS = ['low', 'half', 'full'] as const;
/** A shorter movement is a tap. */
const DRAG_PX = 8;

interface SheetDrag {
  /** The sheet's height while a finger holds it. */
  height?: number;
  onPointerDown(event: PointerEvent): void;
  onToggle(): void;
}

/** Lets the bottom sheet follow a finger, and come to rest at the next stop in that direction. */
export function useSheetDrag(): SheetDrag {
  const { widget, sheet } = useWidget();
  const [height, setHeight] = useState<number>();
  const moved = useRef(false);

  function onPointerDown(down: PointerEvent): void {
    const head = down.currentTarget as HTMLElement;
    if (!head.querySelector('.grip')?.clientHeight) return;
    const start = head.parentElement?.offsetHeight ?? 0;
    const drag = new AbortController();
    let rise = 0;
    moved.current = false;

    const follow = (move: PointerEvent): void => {
      rise = down.clientY - move.clientY;
      moved.current ||= Math.abs(rise) > DRAG_PX;
      if (moved.current) setHeight(Math.max(head.offsetHeight, start + rise));
    };
    const release = (): void => {
      drag.abort();
      if (!moved.current) return;
      const steps = Math.abs(rise) > widget.host.offsetHeight * 0.55 ? 2 : 1;
      widget.set({ sheet: STOPS[STOPS.indexOf(sheet) + Math.sign(rise) * steps] ?? (rise > 0 ? 'full' : 'low') });
      setHeight(undefined);
      // The click that ends a drag comes first, and is no tap.
      setTimeout(() => {
        moved.current = false;
      });
    };
    addEventListener('pointermove', follow, drag);
    addEventListener('pointerup', release, drag);
    addEventListener('pointercancel', release, drag);
  }

  const onToggle = (): void => {
    if (!moved.current) widget.set({ sheet: sheet === 'low' ? 'half' : 'low' });
  };
  return { height, onPointerDown, onToggle };
}
