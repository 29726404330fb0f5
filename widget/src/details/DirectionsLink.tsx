import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { formatAddress } from '../results/address.ts';
import { count } from '../results/selection.ts';
import { Icon } from '../ui/Icon.tsx';
import { ROUTE } from '../ui/more-icons.ts';
import { OutsideLink } from '../ui/OutsideLink.tsx';
import { useWidget } from '../widget.ts';

/** Without an origin, the route starts where the visitor is. The address wins, since a pin may be rough. */
function routeUrl({ address }: ListedStore): string {
  const complete = address.street && (address.city || address.zipcode);
  const destination = complete
    ? `${formatAddress({ ...address, complement: null })}, ${address.country}`
    : `${address.lat},${address.lng}`;
  return `https://www.google.com/maps/dir/?${new URLSearchParams({ api: '1', destination })}`;
}

export function DirectionsLink({ store, ...link }: { store: ListedStore; class: string }): VNode {
  const { widget, t } = useWidget();

  function onClick(): void {
    count(widget, store, 'DIRECTIONS');
    widget.emit('directions', { store });
  }

  return (
    <OutsideLink {...link} href={routeUrl(store)} onClick={onClick}>
      <Icon path={ROUTE} />
      {t('store.directions')}
    </OutsideLink>
  );
}
