import type { CalendarDate } from '../../platform/clock.ts';
import { fold } from '../../platform/text.ts';
import type { Rate } from './schemas.ts';

export interface Model {
  model: string;
  family: string | null;
}

const partsOf = (text: string): string[] => fold(text).match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [];

/** Whole words and numbers only, however spaced: `TP4` is in `REC370TP4`, but `TwinPeak 4` not in `TwinPeak 400`. */
function holds(text: string, phrase: string): boolean {
  const [parts, wanted] = [partsOf(text), partsOf(phrase).join('')];
  return parts.some((_, start) => {
    let run = '';
    for (let next = start; next < parts.length && run.length < wanted.length; next++) run += parts[next];
    return run === wanted;
  });
}

/** A product without a family goes by its name. */
export const covers = (rate: Rate, { model, family }: Model): boolean =>
  holds(family ?? model, rate.family) &&
  (rate.models.length === 0 || rate.models.some((phrase) => holds(model, phrase) || holds(family ?? '', phrase)));

const narrowestThenNewest = (a: Rate, b: Rate): number =>
  Math.sign(b.models.length) - Math.sign(a.models.length) ||
  partsOf(b.family).join('').length - partsOf(a.family).join('').length ||
  b.startsOn.localeCompare(a.startsOn);

export const rateFor = (rates: Rate[], product: Model, installedOn: CalendarDate): Rate | undefined =>
  rates
    .filter(
      (rate) => rate.startsOn <= installedOn && installedOn <= (rate.endsOn ?? installedOn) && covers(rate, product),
    )
    .sort(narrowestThenNewest)[0];
