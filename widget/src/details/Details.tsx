import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { ListedStore } from '../api.ts';
import { selectStore } from '../results/selection.ts';
import { scrollPanelTo } from '../ui/scroll.ts';
import { addStyles } from '../ui/styles.ts';
import { useWidget } from '../widget.ts';
import { Actions } from './Actions.tsx';
import { DemoDevices } from './DemoDevices.tsx';
import css from './details.css?inline';
import { OpeningHours } from './OpeningHours.tsx';
import { SavingsBox } from './SavingsBox.tsx';
import { StorePhoto } from './StorePhoto.tsx';

addStyles(css);

export function Details({ store }: { store: ListedStore }): VNode {
  const { widget, t, locator } = useWidget();
  const box = useRef<HTMLElement>(null);
  const terms = [...store.categories, ...store.services];

  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    if (box.current?.parentElement) scrollPanelTo(box.current.parentElement);
  }, []);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== 'Escape') return;
    box.current?.parentElement?.querySelector('button')?.focus();
    selectStore(widget);
  }

  return (
    <section
      class="details"
      ref={box}
      tabIndex={-1}
      aria-label={t('store.details', { name: store.displayname })}
      onKeyDown={onKeyDown}
    >
      <Actions store={store} />
      <StorePhoto source={store.image} />
      {store.description && <p class="description">{store.description}</p>}
      {terms.length > 0 && (
        <ul class="chips">
          {terms.map(({ code, name }) => (
            <li key={code} class="badge">
              {name}
            </li>
          ))}
        </ul>
      )}
      {store.address.country === 'US' && locator.savingsCalculatorUrl && (
        <SavingsBox store={store} url={locator.savingsCalculatorUrl} />
      )}
      <OpeningHours store={store} />
      {store.demoDeviceCount > 0 && <DemoDevices store={store} />}
    </section>
  );
}
