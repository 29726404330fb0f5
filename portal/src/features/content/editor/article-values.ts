import type { Schemas } from '../../../api/types.ts';
import { orNull } from '../../../components/form/use-api-form.ts';
import { ALL_LANGUAGES } from '../../../lib/texts.ts';
import { NOBODY } from '../../audiences/AudienceFields.tsx';
import { changedValues } from '../../partners/partner.ts';
import { isListed } from '../articles.ts';

export type Source = Schemas['ArticleSource'];
type Text = Source['texts'][string];

const NO_TEXT: Text = { title: '', summary: '', body: '' };

export const isWritten = (text: Text | undefined): boolean => Object.values(text ?? {}).some((part) => part.trim());

/** As a `datetime-local` input holds it. */
function localTime(instant: string | null | undefined): string {
  if (!instant) return '';
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const instantOf = (local: string): string | null => (local ? new Date(local).toISOString() : null);

export function valuesOf(source: Source | undefined) {
  return {
    kind: source?.kind ?? 'HELP',
    categoryID: source?.categoryID?.toString() ?? null,
    published: source?.published ?? false,
    publishedFrom: localTime(source?.publishedFrom),
    publishedUntil: localTime(source?.publishedUntil),
    position: source?.position ?? 0,
    picture: source?.picture ?? null,
    link: source?.link ?? '',
    audience: source?.audience ?? { ...NOBODY, allPartners: true },
    forConsumers: source?.forConsumers ?? false,
    texts: { ...Object.fromEntries(ALL_LANGUAGES.map((language) => [language, NO_TEXT])), ...source?.texts },
  };
}
export type Values = ReturnType<typeof valuesOf>;

export function bodyOf({ published, texts, ...values }: Values) {
  const ofListed = {
    categoryID: Number(values.categoryID) || null,
    publishedFrom: instantOf(values.publishedFrom),
    publishedUntil: instantOf(values.publishedUntil),
    position: Number(values.position),
    picture: values.picture,
    link: orNull(values.link.trim()),
    audience: values.audience,
    forConsumers: values.forConsumers,
  };
  return {
    ...(isListed(values.kind) && ofListed),
    published,
    texts: Object.fromEntries(Object.entries(texts).filter(([, text]) => isWritten(text))),
  };
}

/** Language by language, so that two translators can work on one article. */
export function patchOf(before: Values, after: Values) {
  const texts = Object.entries(changedValues(before.texts, after.texts));
  return {
    ...changedValues(bodyOf(before), bodyOf(after)),
    texts: Object.fromEntries(texts.map(([language, text]) => [language, text && isWritten(text) ? text : null])),
  };
}
