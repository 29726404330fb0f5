import type { Translate } from './texts.ts';

/** For a select whose values have the texts `<kind>.<value>`. */
export const optionsOf = (t: Translate, kind: string, values: readonly string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: t(`${kind}.${value}`) }));
