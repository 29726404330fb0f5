import type { Config } from '../../config.ts';
import type { MailContent } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { spokenIn } from '../../core/languages.ts';
import type { Db } from '../../platform/database/db.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import type { ContactRequest } from './schemas.ts';

export const leadUrl = (config: Config, id: number): string => portalUrl(config, `lead/${id}`);

export const visitorName = ({ firstname, lastname }: { firstname: string; lastname: string }): string =>
  `${firstname} ${lastname}`;

/** The dealer reads it, so it is in the language of the store's country. */
export async function leadMail(
  db: Db,
  brandId: number,
  request: ContactRequest,
  about: { brand: string; store: string; city: string | null; country: string; product?: string },
  inboxUrl?: string,
): Promise<MailContent> {
  const { language, text } = await loadTexts(db, brandId, 'mail', spokenIn(about.country));
  const { text: inboxText } = await loadTexts(db, brandId, 'mail-leads', language);
  const { text: option } = await loadTexts(db, brandId, 'utils', language);
  const name = visitorName(request);
  const values = { name, brand: about.brand, store: [about.store, about.city].filter(Boolean).join(', ') };
  return {
    language,
    subject: text('lead.subject', values),
    intro: text('lead.intro', values),
    facts: [
      [text('field.name'), `${option(`salutation.${request.salutation}`)} ${name}`.trim()],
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
