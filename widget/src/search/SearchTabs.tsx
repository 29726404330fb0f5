import type { VNode } from 'preact';
import { Icon } from '../ui/Icon.tsx';
import { LOCATE, PLACE } from '../ui/icons.ts';
import { useWidget } from '../widget.ts';
import { AddressForm } from './AddressForm.tsx';
import { RadiusFields } from './RadiusFields.tsx';
import { searchHere } from './search-place.ts';

/** Arrow keys only move the focus, since opening the second tab asks for the visitor's position. */
function moveFocus({ key, target }: KeyboardEvent): void {
  const { nextElementSibling, previousElementSibling } = target as Element;
  if (key === 'ArrowLeft' || key === 'ArrowRight')
    ((nextElementSibling ?? previousElementSibling) as HTMLElement).focus();
}

export function SearchTabs(): VNode {
  const { widget, t, tab, busy } = useWidget();

  function openAddress(): void {
    if (busy === 'locating') widget.takeTurn('search');
    widget.set({ tab: 'address', busy: busy === 'locating' ? undefined : busy });
  }

  return (
    <div class="search">
      <div class="segments" role="tablist" onKeyDown={moveFocus}>
        <button type="button" role="tab" id="address" aria-selected={tab === 'address'} onClick={openAddress}>
          <Icon path={PLACE} />
          {t('tab.address')}
        </button>
        <button
          type="button"
          role="tab"
          id="position"
          aria-selected={tab === 'position'}
          onClick={() => searchHere(widget)}
        >
          <Icon path={LOCATE} />
          {t('tab.position')}
        </button>
      </div>
      <div role="tabpanel" aria-labelledby={tab}>
        {tab === 'address' ? (
          <AddressForm />
        ) : (
          <div class="row">
            <RadiusFields />
          </div>
        )}
      </div>
    </div>
  );
}
