import type english from '../../locales/widget/en.json';

export type Texts = Record<string, string>;

/** The keys of a bundle, with the forms of a plural under their common stem. */
export type KeyOf<Bundle> = {
  [Key in keyof Bundle & string]: Key extends `${infer Stem}_${string}` ? Stem : Key;
}[keyof Bundle & string];

export type TextKey = KeyOf<typeof english>;

export type Translate<Key = TextKey> = (key: Key, values?: Record<string, string | number>) => string;

export function translator<Key extends string>(texts: Texts, locale: string): Translate<Key> {
  const plurals = new Intl.PluralRules(locale);
  return (key, values = {}) => {
    const text = texts[key] ?? texts[`${key}_${plurals.select(Number(values.count))}`] ?? texts[`${key}_other`] ?? key;
    return text.replace(/{(\w+)}/g, (placeholder, name) => values[name]?.toLocaleString(locale) ?? placeholder);
  };
}
