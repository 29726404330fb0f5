import { type Config, canDeliverMail } from '../../config.ts';
import type { Identity } from '../../core/actor.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { type Brand, listBrands } from '../../core/brands.ts';
import { isStaffReach, permissionsOf, reachOf } from '../../core/permissions.ts';
import type { SettingReader } from '../../core/settings.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { getUser } from '../users/get-user.ts';
import { updateUser } from '../users/write-users.ts';
import { profileOf } from './profile.ts';
import type { SessionDescription } from './schemas.ts';
import { isCodeRequired } from './second-step.ts';
import { accountSettings } from './settings.ts';

type BrandWithSettings = Brand & { setting: SettingReader };

async function brandsOf(db: Db, config: Config, { brandIds }: Identity): Promise<BrandWithSettings[]> {
  const all = await listBrands(db);
  const own = brandIds.flatMap((id) => all.filter((brand) => brand.id === id));
  return Promise.all(own.map(async (brand) => ({ ...brand, setting: await settingsWithPages(db, config, brand.id) })));
}

export const termsKey = (brandId: number, version: number): string => `${brandId}:${version}`;

/** The terms in force. A brand without a link to terms has none. */
const termsOf = (brands: BrandWithSettings[]): string[] =>
  brands
    .filter(({ setting }) => setting(brandSettings.termsUrl))
    .map(({ id, setting }) => termsKey(id, setting(accountSettings.termsVersion)));

export async function acceptTerms(tx: Tx, config: Config, identity: Identity, now: Date): Promise<void> {
  const acceptedTerms = termsOf(await brandsOf(tx, config, identity));
  await updateUser(tx, identity.userId, { acceptedTerms, termsAcceptedAt: now });
}

export async function describeSession(db: Db, config: Config, identity: Identity): Promise<SessionDescription> {
  const user = await getUser(db, identity.userId);
  const brands = await brandsOf(db, config, identity);
  const partners = db.selectFrom('partners').select(['id', 'name']);
  const isStaff = isStaffReach(reachOf(user.roles, 'profile'));
  const rated = db.selectFrom('products').select('brandId').distinct().where('watts', 'is not', null);
  const withPanels = (await rated.execute()).map(({ brandId }) => brandId);
  const rewarding = db.selectFrom('campaigns').select('brandId').distinct().where('reward', 'is not', null);
  const withCampaigns = (await rewarding.execute()).map(({ brandId }) => brandId);
  return {
    user: profileOf(user),
    permissions: permissionsOf(user.roles),
    isStaff,
    partner: user.partnerId ? await partners.where('id', '=', user.partnerId).executeTakeFirstOrThrow() : null,
    brands: brands.map(({ id, slug, name, setting }) => ({
      id,
      slug,
      name,
      primaryColor: setting(brandSettings.primaryColor),
      secondaryColor: setting(brandSettings.secondaryColor),
      links: {
        imprint: setting(brandSettings.imprintUrl),
        privacy: setting(brandSettings.privacyUrl),
        terms: setting(brandSettings.termsUrl),
      },
      hasPanels: withPanels.includes(id),
      hasSaleCampaigns: withCampaigns.includes(id),
    })),
    codeRequired: await isCodeRequired(db, user),
    termsToAccept: !isStaff && termsOf(brands).some((terms) => !user.acceptedTerms.includes(terms)),
    smsAvailable: Boolean(config.SMS_URL),
    mailConfigured: canDeliverMail(config),
  };
}
