import type { ImportPlan } from '../store-import/plan.ts';
import { changesStore } from '../store-import/plan-import.ts';
import type { Pin } from './schemas.ts';

export const MOST_PINS = 5000;

function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  return Array.from({ length: most }, (_, index) => items[Math.floor((index * items.length) / most)] as Item);
}

/** Where the stores will be. Of a long list it keeps those that need a look, and an even sample of the rest. */
export function pinsOf({ accepted, toHide }: ImportPlan): { list: Pin[]; total: number } {
  const ofRows = accepted.flatMap((planned): Pin | [] => {
    const { row, store, values, warnings } = planned.entry;
    const { lat, lng } = planned.position ?? store?.point ?? { lat: null, lng: null };
    if (lat === null || lng === null) return [];
    const outcome = !store ? 'CREATED' : changesStore(planned) ? 'UPDATED' : 'UNCHANGED';
    return { row, name: values.name ?? store?.current.name ?? '', lat, lng, outcome, hasWarning: warnings.length > 0 };
  });
  const ofMissing = toHide.flatMap(({ point, current }): Pin | [] =>
    point ? { row: null, name: current.name, ...point, outcome: 'REMOVED', hasWarning: false } : [],
  );
  const pins = [...ofRows, ...ofMissing];
  const needsLook = ({ hasWarning, outcome }: Pin): boolean => hasWarning || outcome === 'REMOVED';
  const first = spread(pins.filter(needsLook), MOST_PINS);
  const rest = pins.filter((pin) => !needsLook(pin));
  return { list: [...first, ...spread(rest, MOST_PINS - first.length)], total: pins.length };
}
