import { PLACEHOLDER } from '../../core/texts.ts';
import type { FLAWS, Translation } from './schemas.ts';

export type Flaw = keyof typeof FLAWS;

/** These plural forms may spell their number out, as in "one store". */
const SPELLED_OUT = /_(zero|one|two)$/;

export const placeholdersOf = (text: string): string[] => [...new Set(text.match(PLACEHOLDER))];

/** Why a text cannot stand in for the English one, if it cannot. */
export function flawOf(
  text: string,
  { resourcekey, placeholders }: Pick<Translation, 'resourcekey' | 'placeholders'>,
): Flaw | undefined {
  if (/[{}]/.test(text.replace(PLACEHOLDER, ''))) return 'placeholder_broken';
  const used = placeholdersOf(text);
  if (used.some((name) => !placeholders.includes(name))) return 'placeholder_unknown';
  const needed = placeholders.filter((name) => name !== '{count}' || !SPELLED_OUT.test(resourcekey));
  return needed.every((name) => used.includes(name)) ? undefined : 'placeholder_missing';
}
