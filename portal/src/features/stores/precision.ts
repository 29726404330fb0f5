import type { Schemas } from '../../api/types.ts';

type Precision = Schemas['Precision'];

/** Pins that are not at the store's street. */
export const ROUGH: Precision[] = ['postcode', 'city', 'approximate'];

export const isRough = (precision: Precision | null | undefined): boolean => ROUGH.some((rough) => rough === precision);
