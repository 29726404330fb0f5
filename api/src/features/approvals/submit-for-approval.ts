import type { Insertable } from 'kysely';
import type { Config } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import { logChanges } from '../../core/change-log.ts';
import { countryName } from '../../core/countries.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { portalUrl } from '../accounts/account-mail.ts';
import { accountSettings } from '../accounts/settings.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { brandStaffWith } from '../users/recipients.ts';
import { senderFor } from './approval-mail.ts';
import { DECIDED_WITH } from './tables.ts';

type Given = 'orgunitId' | 'kind' | 'brandId' | 'name' | 'city' | 'country' | 'language' | 'message';
export type Newcomer = Pick<Insertable<Tables['approvals']>, Given | 'firstname' | 'lastname' | 'email' | 'phone'>;

/** Puts a new partner or store in the queue, with the texts that its contact accepted, and tells the brand's staff. */
export async function submitForApproval(
  tx: Tx,
  config: Config,
  newcomer: Newcomer,
  partnerId: number,
  now: Date,
): Promise<void> {
  const { orgunitId, kind, brandId, name, city, country } = newcomer;
  const { send } = await senderFor(tx, config, brandId, now);
  const setting = await settingsWithPages(tx, config, brandId);
  const terms = { termsUrl: setting(brandSettings.termsUrl), termsVersion: setting(accountSettings.termsVersion) };
  await tx
    .insertInto('approvals')
    .values({
      ...newcomer,
      ...(kind === 'PARTNER' ? { partnerId, ...terms } : { storeId: orgunitId }),
      email: newcomer.email.toLowerCase(),
      privacyUrl: setting(brandSettings.privacyUrl),
      submittedAt: now,
    })
    .execute();
  await logChanges(tx, null, [{ entity: kind, entityId: orgunitId, action: 'CREATED', partnerId, brandId }], now);

  for (const { id, email, language } of await brandStaffWith(tx, brandId, DECIDED_WITH[kind])) {
    await send({
      kind: kind === 'PARTNER' ? 'newPartner' : 'newStore',
      to: email,
      about: `user:${id}`,
      language,
      name,
      facts: { company: name, address: [city, countryName(country, language)].filter(Boolean).join(', ') },
      url: portalUrl(config, `approvals/${orgunitId}`),
    });
  }
}
