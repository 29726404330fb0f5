import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ListedStore } from '../api.ts';
import { useWidget } from '../widget.ts';
import { formatClock, openState } from './hours.ts';

export function OpenStatus({ store }: { store: ListedStore }): VNode {
  const { t, locale } = useWidget();
  const { open, time } = useMemo(() => {
    const { open, until, soon } = openState(store, new Date());
    return { open, time: until && formatClock(until, locale, soon ? undefined : 'short') };
  }, [store, locale]);

  return (
    <p>
      <b class={open ? 'open' : 'closed'}>{t(open ? 'hours.open' : 'hours.closed')}</b>
      {time && ` · ${t(open ? 'hours.closes' : 'hours.opens', { time })}`}
    </p>
  );
}
