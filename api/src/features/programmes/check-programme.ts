import type { Tx } from '../../platform/database/db.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import type { ProgrammeForm, Rate } from './schemas.ts';
import type { Programme } from './tables.ts';

const faultIf = (applies: unknown, pointer: string, code: string, detail: string): Fault[] =>
  applies ? [{ pointer, code, detail }] : [];

const dateFaults = ({ startsOn, endsOn }: Pick<Rate, 'startsOn' | 'endsOn'>, at = ''): Fault[] =>
  faultIf(endsOn && endsOn < startsOn, `${at}/endsOn`, 'ends_before_start', 'Must not be before the start');

const rateKey = ({ family, models, startsOn }: Rate): string =>
  fold([family, ...models.toSorted(), startsOn].join()).replaceAll(' ', '');

function ownFaults({ rates, levels, currency, coinValue, minimumLevel, ...form }: ProgrammeForm): Fault[] {
  const currencyFaults = (money: { currency: string } | null, at: string): Fault[] =>
    faultIf(money && money.currency !== currency, at, 'other_currency', "Must be in the programme's currency");
  const rateKeys = rates.map(rateKey);
  const codes = levels.map(({ code }) => code);
  return [
    ...dateFaults(form),
    ...currencyFaults(coinValue, '/coinValue'),
    ...faultIf(
      minimumLevel && !codes.includes(minimumLevel),
      '/minimumLevel',
      'unknown_code',
      'There is no such level',
    ),
    ...rates.flatMap((rate, index) => [
      ...dateFaults(rate, `/rates/${index}`),
      ...faultIf(
        rateKeys.indexOf(rateKey(rate)) < index,
        `/rates/${index}/startsOn`,
        'duplicate_rate',
        'Another rate for these products starts on this day',
      ),
    ]),
    ...levels.flatMap(({ code, minimumKw, supportFund }, index) => [
      ...currencyFaults(supportFund, `/levels/${index}/supportFund`),
      ...faultIf(
        codes.indexOf(code) < index,
        `/levels/${index}/code`,
        'duplicate_level',
        'Another level has this code',
      ),
      ...faultIf(
        minimumKw <= (levels[index - 1]?.minimumKw ?? 0),
        `/levels/${index}/minimumKw`,
        'level_order',
        'Must be more than the level before needs',
      ),
    ]),
  ];
}

/** `others` are the brand's other programmes. A country is in one active programme at most. */
export async function checkProgramme(
  tx: Tx,
  form: ProgrammeForm,
  others: Programme[],
  before?: Programme,
): Promise<void> {
  const { TIER } = await loadVocabulary(tx);
  const unknownTiers = form.tiers.filter((tier) => !TIER.has(tier) && !before?.tiers.includes(tier));
  const taken = form.countries.filter((code) =>
    others.some(({ active, countries }) => active && countries.includes(code)),
  );
  const faults = [
    ...ownFaults(form),
    ...faultIf(unknownTiers.length, '/tiers', 'unknown_code', `There is no such tier: ${unknownTiers.join(', ')}`),
    ...faultIf(
      form.active && taken.length,
      '/countries',
      'country_taken',
      `In another active programme: ${taken.join(', ')}`,
    ),
  ];
  if (faults.length > 0) throw invalidInput(faults);
}
