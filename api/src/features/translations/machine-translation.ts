import { z } from 'zod';
import type { Config } from '../../config.ts';
import { PLACEHOLDER } from '../../core/texts.ts';
import { paragraph } from '../../http/fields.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { flawOf, placeholdersOf } from './placeholders.ts';
import { inOneLine, LONGEST_TEXT } from './schemas.ts';

const TIMEOUT_MS = 30_000;
/** DeepL wants to know the variant of these. */
const DEEPL_TARGETS: Record<string, string> = { en: 'EN-GB', pt: 'PT-PT', zh: 'ZH-HANS' };
const DEEPL_QUOTA_USED_UP = 456;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

interface Direction {
  from: string;
  to: string;
}
type Service = (config: Config, texts: string[], direction: Direction) => Promise<string[]>;

async function post(url: string, authorization: string | undefined, body: object): Promise<unknown> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(authorization && { authorization }) },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === DEEPL_QUOTA_USED_UP) {
    throw new Problem(503, 'translation_quota', "The translation service's quota is used up.");
  }
  if (!response.ok) throw new Error(`Status ${response.status}`);
  return response.json();
}

const toXml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replace(PLACEHOLDER, '<x>$&</x>');
const fromXml = (xml: string): string =>
  xml.replace(/<\/?x>/g, '').replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity);

const askDeepl: Service = async ({ DEEPL_KEY, DEEPL_URL }, texts, { from, to }) => {
  const server = DEEPL_URL ?? (DEEPL_KEY?.endsWith(':fx') ? 'https://api-free.deepl.com' : 'https://api.deepl.com');
  const answer = await post(`${server}/v2/translate`, `DeepL-Auth-Key ${DEEPL_KEY}`, {
    text: texts.map(toXml),
    source_lang: from.toUpperCase(),
    target_lang: DEEPL_TARGETS[to] ?? to.toUpperCase(),
    tag_handling: 'xml',
    ignore_tags: ['x'],
  });
  const schema = z.object({ translations: z.array(z.object({ text: z.string() })).length(texts.length) });
  return schema.parse(answer).translations.map(({ text }) => fromXml(text));
};

const askFunction: Service = ({ TRANSLATION_URL = '', TRANSLATION_TOKEN }, texts, { from, to }) =>
  Promise.all(
    texts.map(async (text) => {
      const body = { text, source_lang: from, target_lang: to };
      const answer = await post(TRANSLATION_URL, TRANSLATION_TOKEN && `Bearer ${TRANSLATION_TOKEN}`, body);
      return z.object({ text: z.string() }).parse(answer).text;
    }),
  );

export const hasMachineTranslation = (config: Config): boolean => Boolean(config.DEEPL_KEY ?? config.TRANSLATION_URL);

/** A service would translate the word in `{name}`, so it gets `{0}`. */
function protect(source: string): { masked: string; restore(answer: string): string | undefined } {
  const placeholders = placeholdersOf(source);
  return {
    masked: source.replace(PLACEHOLDER, (name) => `{${placeholders.indexOf(name)}}`),
    restore(answer) {
      const named = answer.replace(/\{\s*(\d+)\s*\}/g, (mask, index) => placeholders[index] ?? mask);
      const text = paragraph(LONGEST_TEXT).min(1).safeParse(inOneLine(named)).data;
      return text && !flawOf(text, { resourcekey: '', placeholders }) ? text : undefined;
    },
  };
}

/** Gives nothing for a text that came back empty, or with other placeholders than it had. */
export async function translateByMachine(
  { config, log }: Platform,
  sources: string[],
  direction: Direction,
): Promise<(string | undefined)[]> {
  if (!hasMachineTranslation(config)) {
    throw new Problem(422, 'not_configured', 'No translation service is set: see DEEPL_KEY and TRANSLATION_URL.');
  }
  if (sources.length === 0 || direction.from === direction.to) return sources;
  const texts = sources.map(protect);
  const ask = config.DEEPL_KEY ? askDeepl : askFunction;
  try {
    const answers = await ask(
      config,
      texts.map(({ masked }) => masked),
      direction,
    );
    return texts.map(({ restore }, index) => restore(answers[index] ?? ''));
  } catch (err) {
    log.warn({ err }, 'The translation service failed');
    if (err instanceof Problem) throw err;
    throw new Problem(503, 'translation_failed', 'The translation service failed, or does not know this language.');
  }
}
