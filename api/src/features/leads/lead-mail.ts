import type { Config } from '../../config.ts';
import type { MailContent } from '../../core/brand-mail.ts';
import { languageOfCountry } from '../../core/languages.ts';
import { translator } from '../../core/texts.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import type { ContactRequest } from './schemas.ts';

export const leadUrl = (config: Config, id: number): string => portalUrl(config, `lead/${id}`);

export const visitorName = ({ firstname, lastname }: { firstname: string; lastname: string }): string =>
  `${firstname} ${lastname}`;

/** The dealer reads it, so it is in the language of the store's country. */
export function leadMail(
  request: ContactRequest,
  about: { brand: string; store: string; city: string | null; country: string; product?: string },
  inboxUrl?: string,
): MailContent {
  const language = languageOfCountry(about.country);
  const text = translator('mail', language);
  const inboxText = translator('mail-leads', language);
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
    action: inboxUrl ? { label: inboxText('open'), url: inboxUrl } : undefined,
    closing: inboxUrl ? inboxText('new.closing', values) : text('lead.closing', values),
  };
}
