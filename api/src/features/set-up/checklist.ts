import { z } from 'zod';
import { type Config, canDeliverMail } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import type { Db } from '../../platform/database/db.ts';
import { settingsWithPages } from '../content/public-pages.ts';

export const setUpStep = z
  .object({
    step: z.enum(['BRAND', 'PUBLIC_URL', 'MAIL', 'LEGAL_LINKS', 'STORES', 'EMBED_CODE']),
    done: z.boolean(),
  })
  .meta({ id: 'SetUpStep' });
export type SetUpStep = z.infer<typeof setUpStep>;

/** What a new installation's brand is called. */
const PLACEHOLDER_NAME = 'Dealerhub';

/** Each step is read from how things are, so nobody has to tick it off. */
export async function setUpChecklist(db: Db, config: Config, brand: Brand): Promise<SetUpStep[]> {
  const setting = await settingsWithPages(db, config, brand.id);
  const has = async (rows: { executeTakeFirst(): Promise<unknown> }): Promise<boolean> =>
    (await rows.executeTakeFirst()) !== undefined;
  const listed = db.selectFrom('listings').select('storeId').where('facets', 'is not', null).limit(1);
  const searched = db.selectFrom('searchCounts').select('day').limit(1);

  return [
    { step: 'BRAND', done: brand.name !== PLACEHOLDER_NAME },
    { step: 'PUBLIC_URL', done: Boolean(config.PUBLIC_URL || config.isDemo) },
    { step: 'MAIL', done: canDeliverMail(config) && setting(brandSettings.mailSender) !== null },
    { step: 'LEGAL_LINKS', done: [brandSettings.imprintUrl, brandSettings.privacyUrl].every(setting) },
    { step: 'STORES', done: await has(listed.where('brandId', '=', brand.id)) },
    { step: 'EMBED_CODE', done: await has(searched.where('brandId', '=', brand.id)) },
  ];
}
