import { euVat, stdnum } from 'stdnum';
import type { Validator } from 'stdnum/lib/cjs/types.js';

const VALIDATORS: Record<string, Validator | undefined> = {
  ...Object.fromEntries(Object.entries(euVat).map(([country, [validator]]) => [country, validator])),
  AU: stdnum.AU?.abn,
  CH: stdnum.CH?.uid,
  GB: stdnum.GB?.vat,
  NO: stdnum.NO?.mva,
};

/** What a country's numbers start with, where that is not its code. The first is the one that is stored. */
const PREFIXES: Record<string, string[]> = { AU: ['', 'ABN'], CH: [''], GB: ['GB', 'XI'], GR: ['EL', 'GR'] };
const FOREIGN_PREFIX = new RegExp(`^(${[...Object.keys(VALIDATORS), 'EL', 'XI'].join('|')})`);
/** One Swiss number has a suffix for each language. */
const SWISS_SUFFIX = /(?<=^CHE\d{9})(MWST|TVA|IVA|TPV|VAT)$/;

export const VAT_FAULTS = {
  invalid_vat: 'Must be a valid VAT number',
  invalid_abn: 'Must be a valid Australian Business Number',
  vat_country_mismatch: "Must be a VAT number of the company's country",
};

export type VatVerdict = { number: string } | { fault: keyof typeof VAT_FAULTS };

/** For some texts that are no number at all, the library throws. */
function compactIfValid(validator: Validator, text: string): string | undefined {
  try {
    const verdict = validator.validate(text);
    return verdict.isValid ? verdict.compact : undefined;
  } catch {
    return undefined;
  }
}

/** Checks a VAT number or ABN, and gives it in one spelling. Countries without a known scheme accept anything. */
export function readVatNumber(country: string, text: string): VatVerdict {
  const validator = VALIDATORS[country];
  if (!validator) return { number: text };

  const typed = text
    .toUpperCase()
    .replace(/[\s./-]/g, '')
    .replace(SWISS_SUFFIX, '');
  const prefixes = PREFIXES[country] ?? [country];
  const prefix = prefixes.find((candidate) => candidate && typed.startsWith(candidate)) ?? '';
  const compact = compactIfValid(validator, typed.slice(prefix.length));
  if (compact) return { number: `${prefixes[0]}${compact}` };
  if (country === 'AU') return { fault: 'invalid_abn' };
  const isForeign = !prefix && !typed.startsWith(country) && FOREIGN_PREFIX.test(typed);
  return { fault: isForeign ? 'vat_country_mismatch' : 'invalid_vat' };
}
