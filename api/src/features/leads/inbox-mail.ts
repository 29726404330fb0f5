import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { loadTexts } from '../../core/brand-texts.ts';
import { getBrand } from '../../core/brands.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { Problem } from '../../platform/problem.ts';
import { mailUser } from '../accounts/account-mail.ts';
import type { User } from '../users/tables.ts';
import type { Lead } from './inbox-schemas.ts';
import { leadUrl } from './lead-mail.ts';

/** Points a colleague to a lead. It does not name the visitor, since this mail is kept as long as the user is. */
export async function mailAboutLead(
  tx: Tx,
  config: Config,
  user: User,
  { kind, lead }: { kind: 'assigned' | 'reminder'; lead: Lead },
  now: Date,
): Promise<void> {
  const brand = await getBrand(tx, lead.brand);
  const values = { id: lead.id, store: lead.store.name, brand: brand.name };
  const { language, text } = await loadTexts(tx, brand.id, 'mail-leads', user.language, values);
  const content = {
    language,
    subject: text(`${kind}.subject`),
    intro: text(`${kind}.intro`),
    facts: [],
    action: { label: text('open'), url: leadUrl(config, lead.id) },
    closing: text(`${kind}.closing`),
  };
  await mailUser(tx, config, brand, user, content, now);
}

/** Written in the visitor's language. Their answer goes to the store or, if it has no address, to the writer. */
export async function mailReply(
  tx: Tx,
  config: Config,
  lead: Lead,
  { writer, reply }: { writer?: User; reply: string },
  now: Date,
): Promise<void> {
  const brand = await getBrand(tx, lead.brand);
  const store = await tx
    .selectFrom('stores')
    .select(['name', 'email', 'phone'])
    .where('id', '=', lead.store.id)
    .executeTakeFirstOrThrow();
  const values = { store: store.name, brand: brand.name };
  const { language, text } = await loadTexts(tx, brand.id, 'mail-leads', lead.language, values);
  const { text: label } = await loadTexts(tx, brand.id, 'mail', language);
  const address = store.email ?? writer?.email;
  if (!address)
    throw new Problem(422, 'no_reply_address', 'An API key can reply only for a store with an e-mail address.');
  const replyTo = { name: store.name, address };
  const mail = brandMail(config, brand, await loadSettings(tx, brand.id), {
    language,
    subject: text('reply.subject'),
    intro: text('reply.intro'),
    facts: [
      [label('field.email'), replyTo.address],
      [label('field.phone'), store.phone],
    ],
    quote: reply,
    closing: text('reply.closing'),
  });
  await queueMail(tx, `lead:${lead.id}`, { ...mail, to: lead.email, replyTo }, now);
}
