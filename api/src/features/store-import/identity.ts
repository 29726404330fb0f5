import type { Point } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import type { Entry } from './entry.ts';
import type { KnownStore } from './known-stores.ts';
import { nameKey } from './names.ts';
import type { Values } from './values.ts';

/** What tells a store from others when there is no ID. Texts are folded. */
export interface Identity {
  name: string;
  address: string;
  hasStreet: boolean;
  hasTown: boolean;
  pin: Point | undefined;
  /** The pin to about a metre, or empty. */
  spot: string;
}

export interface Identities {
  ofEntry(entry: Entry): Identity;
  /** As its row last described it, and as it is now. */
  ofStore(store: KnownStore): Identity[];
}

function remembering<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Addresses are compared by those of their parts that this file has. */
export function identitiesFor(entries: Entry[]): Identities {
  const inFile = (['street', 'nr', 'zipcode', 'city'] as const).filter((part) =>
    // A street's cell may hold the number too.
    entries.some(({ values }) => values[part] || (part === 'nr' && values.street)),
  );
  function identify(values: Partial<Values>): Identity {
    const text = (...parts: typeof inFile): string =>
      fold(parts.map((part) => (inFile.includes(part) && values[part]) || '').join(' ')).replaceAll(' ', '');
    const [street, town] = [text('street', 'nr'), text('zipcode', 'city')];
    const pin = values.pin ?? undefined;
    return {
      name: nameKey(values.name ?? ''),
      address: `${values.country}|${town}|${street}`,
      hasStreet: street !== '',
      hasTown: town !== '',
      pin,
      spot: pin ? `${pin.lat.toFixed(5)},${pin.lng.toFixed(5)}` : '',
    };
  }
  return {
    ofEntry: remembering((entry: Entry) => identify(entry.values)),
    ofStore: remembering(({ current, lastImported }: KnownStore) => [
      identify({ ...current, ...lastImported }),
      identify(current),
    ]),
  };
}
