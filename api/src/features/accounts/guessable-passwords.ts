import { listBrands } from '../../core/brands.ts';
import type { Db } from '../../platform/database/db.ts';

const OUR_WORDS = ['dealerhub', 'dealer', 'locator', 'portal', 'partner', 'installer', 'administrator'];

/** Digits and signs around a word, beyond which they are a secret of their own. */
const MOST_PADDING = 8;

const LOOK_ALIKES = new Map(Object.entries({ '@': 'a', 4: 'a', 3: 'e', 1: 'i', '!': 'i', 0: 'o', $: 's', 5: 's' }));

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');

/** The rule of four classes makes `P@ssw0rd1!` of `password`, so a list is of use only once that is undone. */
function readingsOf(password: string): string[] {
  const whole = plain(password);
  const core = whole.replace(/^\P{L}+|\P{L}+$/gu, '');
  if (whole.length - core.length > MOST_PADDING) return [whole];
  const spelled = [...core].map((sign) => LOOK_ALIKES.get(sign) ?? sign).join('');
  return [whole, core, spelled, core.replace(/[\s._-]/g, '')];
}

/** Whether it is a much-used leaked password, one of our own words or a brand's name, however decorated. */
export async function isGuessable(db: Db, password: string): Promise<boolean> {
  // Loaded late, since most processes never see a new password.
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const brands = (await listBrands(db)).map(({ name }) => plain(name));
  const words = [...OUR_WORDS, ...brands.flatMap((name) => [lettersOf(name), ...name.split(/\P{L}+/u)])];
  return readingsOf(password).some((text) => words.includes(text) || dictionary['passwords-common'].includes(text));
}
