import type { MapView } from './types.ts';

const wrapped = (lng: number): number => ((((lng + 180) % 360) + 360) % 360) - 180;

/** A view as the API takes it. */
export const viewportOf = ({ west, south, east, north }: MapView): string =>
  (east - west >= 360 ? [-180, south, 180, north] : [wrapped(west), south, wrapped(east), north]).join();
