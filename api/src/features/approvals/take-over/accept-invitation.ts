import { sql } from 'kysely';
import type { Config } from '../../../config.ts';
import { brandSettings } from '../../../core/brand-settings.ts';
import { logChanges } from '../../../core/change-log.ts';
import type { Db, Tx } from '../../../platform/database/db.ts';
import { termsKey } from '../../accounts/describe-session.ts';
import { linkInvalid } from '../../accounts/one-time-secrets.ts';
import { accountSettings } from '../../accounts/settings.ts';
import { digest } from '../../accounts/tokens.ts';
import { settingsWithPages } from '../../content/public-pages.ts';
import { updatePartner } from '../../partners/write-partners.ts';
import { createUser } from '../../users/write-users.ts';
import { addressLine } from '../address-line.ts';
import type { Acceptance, Offer } from './schemas.ts';

/** An invitation ends when the company gets a user in any way, or stops being the brand's partner. */
async function findInvitation(db: Db, token: string, now: Date) {
  const invitation = await db
    .selectFrom('takeOverInvitations as invitation')
    .innerJoin('partners', 'partners.id', 'invitation.partnerId')
    .innerJoin('brands', 'brands.id', 'invitation.brandId')
    .innerJoin('partnerBrands', (join) =>
      join.onRef('partnerBrands.partnerId', '=', 'partners.id').onRef('partnerBrands.brandId', '=', 'brands.id'),
    )
    .selectAll('invitation')
    .select(['partners.name', 'brands.slug', 'brands.name as brandName'])
    .where('tokenHash', '=', digest(token))
    .where('expiresAt', '>', now)
    .where('active', '=', true)
    .where(sql<boolean>`not exists (select from users where partner_id = partners.id and removed_at is null)`)
    .executeTakeFirst();
  if (!invitation) throw linkInvalid();
  return invitation;
}

export async function describeOffer(db: Db, config: Config, token: string, now: Date): Promise<Offer> {
  const { partnerId, brandId, slug, brandName, name, email, language } = await findInvitation(db, token, now);
  const setting = await settingsWithPages(db, config, brandId);
  const stores = await db
    .selectFrom('stores')
    .select(['name', 'street', 'nr', 'zipcode', 'city', 'country', sql<number>`count(*) over ()`.as('total')])
    .where('partnerId', '=', partnerId)
    .orderBy('id')
    .limit(5)
    .execute();
  return {
    brand: slug,
    brandName,
    displayname: name,
    email,
    language,
    stores: stores.map((store) => ({ displayname: store.name, address: addressLine(store) })),
    storeCount: stores[0]?.total ?? 0,
    links: { privacy: setting(brandSettings.privacyUrl), terms: setting(brandSettings.termsUrl) },
  };
}

/** Makes the holder of the link the company's first administrator. */
export async function acceptInvitation(
  tx: Tx,
  config: Config,
  form: Acceptance,
  passwordHash: string,
  now: Date,
): Promise<{ username: string }> {
  const { partnerId, brandId, email, language, tokenHash } = await findInvitation(tx, form.token, now);
  const spent = await tx
    .deleteFrom('takeOverInvitations')
    .where('partnerId', '=', partnerId)
    .returning('tokenHash')
    .execute();
  if (!spent.some((invitation) => invitation.tokenHash === tokenHash)) throw linkInvalid();

  const setting = await settingsWithPages(tx, config, brandId);
  const acceptedTerms = setting(brandSettings.termsUrl)
    ? [termsKey(brandId, setting(accountSettings.termsVersion))]
    : [];
  const person = { firstname: form.firstname, lastname: form.lastname, language: form.language ?? language };
  const signIn = { email, emailVerifiedAt: now, passwordHash, acceptedTerms, termsAcceptedAt: now };
  const { id } = await createUser(tx, { ...person, ...signIn, roles: ['ADMIN'], partnerId }, now);
  await updatePartner(tx, partnerId, { termsAcceptedAt: now }, now);
  await logChanges(tx, { userId: id }, [{ entity: 'USER', entityId: id, action: 'CREATED', partnerId }], now);
  return { username: email };
}
