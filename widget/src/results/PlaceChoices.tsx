import type { VNode } from 'preact';
import type { Place } from '../api.ts';
import { searchPlace } from '../search/search-place.ts';
import { Icon } from '../ui/Icon.tsx';
import { PLACE } from '../ui/icons.ts';
import { useWidget } from '../widget.ts';

export function PlaceChoices({ places }: { places: Place[] }): VNode {
  const { widget, t } = useWidget();
  return (
    <ul class="choices" aria-label={t('results.choose')}>
      {places.map((place, index) => (
        <li key={index}>
          <button type="button" onClick={() => searchPlace(widget, place)}>
            <Icon path={PLACE} />
            {place.label}
          </button>
        </li>
      ))}
    </ul>
  );
}
