import type english from '../../locales/widget/en.json';

export type Texts = Record<string, string>;

/** The keys of a bundle, with the forms of a plural under their common stem. */
export type KeyOf<Bundle> = {
  [Key in keyof Bundle & string]: Key extends `${infer Stem}_${string}` ? Stem : Key;
}[keyof Bundle & string];

export type TextKey = KeyOf<typeof english>;

export type Translate<Key = TextKey> = (key: Key, values?: Record<string, string | number>) => string;

/** The translation mode sets it, to learn where each text on the page comes from. */
export const watcher: { show?(text: string, bundle: string, key: string, texts: Texts): string } = {};

export function translator<Key extends string>(texts: Texts, locale: string, bundle = 'widget'): Translate<Key> {
  const plurals = new Intl.PluralRules(locale);
  return (key, values = {}) => {
    const used =
      [key, `${key}_${plurals.select(Number(values.count))}`, `${key}_other`].find((own) => texts[own]) ?? key;
    const text = (texts[used] ?? key).replace(
      /{(\w+)}/g,
      (placeholder, name) => values[name]?.toLocaleString(locale) ?? placeholder,
    );
    return watcher.show?.(text, bundle, used, texts) ?? text;
  };
}
