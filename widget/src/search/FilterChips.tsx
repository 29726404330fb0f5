import type { VNode } from 'preact';
import { post } from '../api.ts';
import { Icon } from '../ui/Icon.tsx';
import { BOX, CLOCK, FILTER } from '../ui/icons.ts';
import { useLoad } from '../ui/use-answer.ts';
import { useWidget } from '../widget.ts';
import { changeFilters } from './run-search.ts';

export function FilterChips(): VNode {
  const { widget, t, locator, filters, productLabel } = useWidget();
  const { q, openNow, demoReady, category = [], service = [], tier = [], product } = filters;
  const count = [q, demoReady, ...category, ...service, ...tier].filter(Boolean).length;
  const named = useLoad(product, (signal) => post('/v2/consumer/product', widget.scope, { product }, signal));
  const products = productLabel || (product && (named.answer?.list[0]?.name ?? product));

  return (
    <div class="chips filters">
      {locator.hasHours && (
        <button
          type="button"
          class="chip"
          aria-pressed={Boolean(openNow)}
          onClick={() => changeFilters(widget, { openNow: !openNow })}
        >
          <Icon path={CLOCK} />
          {t('filter.openNow')}
        </button>
      )}
      {(locator.hasProducts || products) && (
        <button
          type="button"
          class="chip"
          data-set={products ? '' : undefined}
          aria-haspopup="dialog"
          onClick={() => widget.set({ dialog: 'products' })}
        >
          <Icon path={BOX} />
          <span>{products || t('filter.products')}</span>
        </button>
      )}
      <button
        type="button"
        class="chip"
        data-set={count ? '' : undefined}
        aria-haspopup="dialog"
        onClick={() => widget.set({ dialog: 'filters' })}
      >
        <Icon path={FILTER} />
        {t('filter.more')}
        {count > 0 && ` (${count})`}
      </button>
    </div>
  );
}
