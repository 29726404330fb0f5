import type { Translate } from './texts.ts';

/** For a select whose values have the texts `<kind>.<value>`. */
export const optionsOf = <Value extends string>(
  t: Translate,
  kind: string,
  values: readonly Value[],
): { value: Value; label: string }[] => values.map((value) => ({ value, label: t(`${kind}.${value}`) }));
