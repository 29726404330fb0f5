import { z } from 'zod';
import { line } from './fields.ts';

const PLACEHOLDERS = /^(unknown|unbekannt|no ?info|no ?name|n\/a|k\.a\.|[-.\s]+)$/i;
// Three in a row occur in real names (Schifffahrt, Henry III); four do not.
const KEY_HELD_DOWN = /(\p{L})\1{3}/iu;

export const personName = line(100)
  .min(1)
  .refine((name) => !/\d/.test(name), { error: 'A name has no digits', params: { code: 'digits_in_name' } })
  .refine((name) => !PLACEHOLDERS.test(name) && !KEY_HELD_DOWN.test(name), {
    error: 'Must be a real name',
    params: { code: 'placeholder_name' },
  });

export const SALUTATIONS = ['EMPTY', 'MR', 'MS'] as const;
export const salutation = z.enum(SALUTATIONS);

/** Only the shape is checked here, since a visitor's country is unknown. */
export const phone = line(100).refine(
  (text) => /^\+?[\d\s()./-]+$/.test(text) && /[1-9]/.test(text) && text.replace(/\D/g, '').length >= 5,
  { error: 'Must be a phone number', params: { code: 'invalid_phone' } },
);
