import { get, type ListedStore, type PostBody, post } from '../api.ts';
import type { Widget } from '../widget.ts';

const EVENTS = '/v1/consumer/trader/{id}/events';

/** Counts, without knowing the visitor. A lost count is not worth a message. */
export function count(widget: Widget, store: ListedStore, kind: PostBody<typeof EVENTS>['kind']): void {
  post(EVENTS, { ...widget.scope, id: store.orgunitID }, { kind }).catch(() => {});
}

export function selectStore(widget: Widget, store?: ListedStore): void {
  const { sheet, selected } = widget.state;
  widget.takeTurn('select');
  widget.set({ selected: store, sheet: store && sheet === 'low' ? 'half' : sheet });
  if (!store || store.orgunitID === selected?.orgunitID) return;
  widget.emit('select', { store });
  count(widget, store, 'VIEW');
}

/** Selects any store, whether or not the list's page has it. */
export async function selectStoreByID(widget: Widget, id: number | null): Promise<void> {
  const { result, area } = widget.state;
  const listed = result?.list.find(({ orgunitID }) => orgunitID === id);
  if (listed || id === null) return selectStore(widget, listed);

  const signal = widget.takeTurn('select');
  try {
    selectStore(widget, await get('/v1/consumer/trader/{id}', { ...widget.scope, ...area?.origin, id }, signal));
  } catch {
    if (!signal.aborted) widget.set({ problem: 'problem.store' });
  }
}
