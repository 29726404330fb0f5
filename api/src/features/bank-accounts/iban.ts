import { friendlyFormatIBAN, isValidBIC, isValidIBAN } from 'ibantools';
import { z } from 'zod';

/** Japanese and Chinese keyboards type full-width letters, and copied text brings odd spaces along. */
const compact = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Pd}.]/gu, '')
    .toUpperCase();

/** Takes an IBAN as people type or paste it, and gives its electronic form. */
export const ibanField = z
  .string()
  .max(100)
  .overwrite((text) => compact(text).replace(/^IBAN:?/, ''))
  .refine((iban) => isValidIBAN(iban), { error: 'Must be a valid IBAN', params: { code: 'invalid_iban' } })
  .meta({ description: 'Spaces and letter case do not matter', examples: ['DE89370400440532013000'] });

export const bicField = z
  .string()
  .max(30)
  .overwrite(compact)
  .refine(isValidBIC, { error: 'Must be a BIC of 8 or 11 characters', params: { code: 'invalid_bic' } })
  .meta({ examples: ['COBADEFFXXX'] });

/** Enough for the owner to know the account again: `DE•• •••• 3000`. */
export const maskIban = (iban: string): string => `${iban.slice(0, 2)}•• •••• ${iban.slice(-4)}`;

export const spacedIban = (iban: string): string => friendlyFormatIBAN(iban) ?? iban;
