import type { VNode } from 'preact';
import type { ListedStore } from '../api.ts';
import { formatLength, fromKm } from '../search/units.ts';
import { Icon } from '../ui/Icon.tsx';
import { BOX, STAR } from '../ui/icons.ts';
import { lazy } from '../ui/lazy.tsx';
import { useWidget, type WidgetView } from '../widget.ts';
import { formatAddress } from './address.ts';
import { OpenStatus } from './OpenStatus.tsx';
import { selectStore } from './selection.ts';

const Details = lazy(async () => (await import('../details/Details.tsx')).Details);

const ROUGH_PINS = ['postcode', 'city', 'approximate'];

/** Less than this may be rounded to 0.00, in miles too. */
const SAME_SPOT_KM = 0.01;

function distanceOf({ distance: km, precision }: ListedStore, { t, units, locale }: WidgetView): string | undefined {
  if (km === null) return undefined;
  const distance = formatLength(fromKm(km, units), units, locale, 2);
  if (!ROUGH_PINS.includes(precision)) return distance;
  // A store that is placed by the searched town or postcode may be anywhere in it.
  return km < SAME_SPOT_KM ? t('store.nearby') : t('store.about', { distance });
}

export function StoreCard({ store, number }: { store: ListedStore; number?: number }): VNode {
  const view = useWidget();
  const { widget, t, selected, highlightedID } = view;
  const { orgunitID, tier, demoDeviceCount } = store;
  const expanded = selected?.orgunitID === orgunitID;
  const distance = distanceOf(store, view);

  return (
    <li class="card" data-expanded={expanded} data-highlighted={highlightedID === orgunitID}>
      <div
        class="summary"
        onPointerEnter={() => widget.set({ highlightedID: orgunitID })}
        onPointerLeave={() => widget.set({ highlightedID: undefined })}
      >
        <span class="number" aria-hidden="true">
          {number ?? '•'}
        </span>
        <h3>
          <button
            type="button"
            aria-expanded={expanded}
            onClick={() => selectStore(widget, expanded ? undefined : store)}
          >
            {store.displayname}
          </button>
        </h3>
        {distance && <span class="distance">{distance}</span>}
        <p>{formatAddress(store.address)}</p>
        {store.openNow !== null && <OpenStatus store={store} />}
        <p class="chips">
          {tier && (
            <span class="badge tier" data-tier={tier.code}>
              <Icon path={STAR} />
              {tier.name}
            </span>
          )}
          {demoDeviceCount > 0 && (
            <span class="badge">
              <Icon path={BOX} />
              {t('store.demoCount', { count: demoDeviceCount })}
            </span>
          )}
        </p>
      </div>
      {expanded && <Details store={store} />}
    </li>
  );
}
