import type { ComponentChildren, VNode } from 'preact';
import { resetSearch } from '../search/blank-search.ts';
import { Icon } from '../ui/Icon.tsx';
import { RESET } from '../ui/icons.ts';
import { useWidget } from '../widget.ts';
import { useSheetDrag } from './use-sheet-drag.ts';

/** A floating card in a wide box, a bottom sheet in a narrow one. */
export function Panel({ children }: { children: ComponentChildren }): VNode {
  const { widget, t, locator, sheet, area, problem, choices, selected } = useWidget();
  const { height, onPointerDown, onToggle } = useSheetDrag();

  return (
    <div class="panel" data-sheet={sheet} data-dragged={height && ''} style={{ height: height && `${height}px` }}>
      <div class="panel-head" onPointerDown={onPointerDown}>
        <button
          type="button"
          class="grip"
          aria-label={t('panel.toggle')}
          aria-expanded={sheet !== 'low'}
          onClick={onToggle}
        />
        <div>
          {widget.options.hosted && <h1>{locator.brand.name}</h1>}
          <h2>{t(locator.variant === 'INSTALLER' ? 'title.installers' : 'title.dealers')}</h2>
        </div>
        {(area || problem || choices || selected) && (
          <button type="button" class="link" onClick={() => resetSearch(widget)}>
            <Icon path={RESET} />
            {t('search.reset')}
          </button>
        )}
      </div>
      <div class="panel-body" onFocusIn={() => sheet === 'low' && widget.set({ sheet: 'half' })}>
        {children}
      </div>
    </div>
  );
}
