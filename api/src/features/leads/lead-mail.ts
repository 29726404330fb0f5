import type { MailContent } from '../../core/brand-mail.ts';
import { languageOfCountry } from '../../core/languages.ts';
import { translator } from '../../core/texts.ts';
import type { ContactRequest } from './schemas.ts';

export const visitorName = ({ firstname, lastname }: ContactRequest): string => `${firstname} ${lastname}`;

/** The dealer reads it, so it is in the language of the store's country. */
export function leadMail(
  request: ContactRequest,
  about: { brand: string; store: string; city: string | null; country: string; product?: string },
): MailContent {
  const language = languageOfCountry(about.country);
  const text = translator('mail', language);
  const name = visitorName(request);
  const values = { name, brand: about.brand, store: [about.store, about.city].filter(Boolean).join(', ') };
  return {
    language,
    subject: text('lead.subject', values),
    intro: text('lead.intro', values),
    facts: [
      [text('field.name'), `${translator('utils', language)(`salutation.${request.salutation}`)} ${name}`.trim()],
      [text('field.email'), request.email],
      [text('field.phone'), request.phone],
      [text('field.product'), about.product],
      [text('field.language'), new Intl.DisplayNames([language], { type: 'language' }).of(request.language)],
    ],
    quote: request.message,
    closing: text('lead.closing', values),
  };
}
