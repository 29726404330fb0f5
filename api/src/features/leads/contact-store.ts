import type { Config } from '../../config.ts';
import { brandMail } from '../../core/brand-mail.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import { publish } from '../../core/webhooks.ts';
import type { Tx } from '../../platform/database/db.ts';
import { queueMail } from '../../platform/mail/outbox.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { getListing } from '../listings/get-listing.ts';
import { answeringUsers } from './answering-users.ts';
import { leadMail, leadUrl, visitorName } from './lead-mail.ts';
import type { ContactRequest } from './schemas.ts';
import { leadSettings } from './settings.ts';

async function productName(tx: Tx, brandId: number, id: number): Promise<string> {
  const products = tx.selectFrom('products').select('name').where('brandId', '=', brandId);
  const product = await products.where('id', '=', id).executeTakeFirst();
  if (product) return product.name;
  throw invalidInput([{ pointer: '/productID', code: 'unknown_product', detail: 'There is no such product' }]);
}

/** Stores a lead and queues its mail, both or neither. Returns the lead's id. */
export async function contactStore(
  tx: Tx,
  config: Config,
  brand: Brand,
  request: ContactRequest,
  now: Date,
): Promise<number> {
  const { storeId, facets, card } = await getListing(tx, brand.id, request.orgunitID, now);
  const setting = await settingsWithPages(tx, config, brand.id);
  const recipient = card.email ?? setting(leadSettings.fallbackEmail);
  if (!recipient) throw new Problem(422, 'store_not_contactable', 'This store takes no contact requests.');
  const product = request.productID ? await productName(tx, brand.id, request.productID) : undefined;

  const { salutation, firstname, lastname, email, phone, message, language } = request;
  const { id } = await tx
    .insertInto('leads')
    .values({
      brandId: brand.id,
      storeId,
      productId: request.productID,
      salutation,
      firstname,
      lastname,
      email,
      phone,
      message,
      language,
      privacyAcceptedAt: now,
      privacyUrl: setting(brandSettings.privacyUrl),
      createdAt: now,
      updatedAt: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const about = { brand: brand.name, store: facets.name, city: card.city, country: facets.country, product };
  const store = await tx.selectFrom('stores').select('partnerId').where('id', '=', storeId).executeTakeFirstOrThrow();
  await publish(tx, [{ type: 'lead.created', brandId: brand.id, partnerId: store.partnerId, id, version: 1 }], now);
  const hasInbox = (await answeringUsers(tx, store.partnerId)).length > 0;
  const content = await leadMail(tx, brand.id, request, about, hasInbox ? leadUrl(config, id) : undefined);
  const mail = brandMail(config, brand, setting, content);
  const replyTo = { name: visitorName(request), address: email };
  for (const to of new Set([recipient, setting(leadSettings.copyEmail) ?? recipient])) {
    await queueMail(tx, `lead:${id}`, { ...mail, to, replyTo }, now);
  }
  return id;
}
