import type { VNode } from 'preact';
import { useWidget } from '../widget.ts';

const BEST = 5;

export function Rating({ value, count }: { value: number; count: number }): VNode {
  const { t, locale } = useWidget();
  const mean = value.toLocaleString(locale, { minimumFractionDigits: 1 });
  return (
    <span class="rating" role="img" aria-label={t('demo.rating', { value: mean, count })}>
      <span class="stars" style={{ '--filled': `${(value / BEST) * 100}%` }} />
      {mean} ({count.toLocaleString(locale)})
    </span>
  );
}
