import type { Units } from '../state.ts';

const KM_PER_MILE = 1.609344;
const LARGEST_RADIUS_KM = 1000;

export const fromKm = (km: number, units: Units): number => (units === 'mi' ? km / KM_PER_MILE : km);

export const radiusInKm = ({ radius, units }: { radius: number; units: Units }): number =>
  Math.min(units === 'mi' ? radius * KM_PER_MILE : radius, LARGEST_RADIUS_KM);

export const formatLength = (length: number, units: Units, locale: string, decimals = 0): string =>
  length.toLocaleString(locale, {
    style: 'unit',
    unit: units === 'mi' ? 'mile' : 'kilometer',
    minimumFractionDigits: decimals,
    maximumFractionDigits: 2,
  });
