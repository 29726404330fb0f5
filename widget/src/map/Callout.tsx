import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { formatAddress } from '../results/address.ts';

/** Names the selected pin. Screen readers have the same from its card. */
export function Callout({ store }: { store: ListedStore }): VNode {
  return (
    <div class="bubble callout" aria-hidden="true">
      <b>{store.displayname}</b>
      <span>{formatAddress(store.address)}</span>
    </div>
  );
}
