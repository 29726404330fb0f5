import { type Config, canDeliverMail } from '../../config.ts';
import { brandSettings } from '../../core/brand-settings.ts';
import type { Brand } from '../../core/brands.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { certificateSettings } from '../certificates/settings.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { dayIn } from '../programmes/calendar.ts';
import { allProgrammes } from '../programmes/programmes.ts';
import { rateFor } from '../programmes/rates.ts';
import type { SetUpStep } from './schemas.ts';

type Steps = Omit<SetUpStep, 'goal'>[];

/** What a new installation's brand is called. */
const PLACEHOLDER_NAME = 'Dealerhub';

const has = async (rows: { limit(count: number): { executeTakeFirst(): Promise<unknown> } }): Promise<boolean> =>
  (await rows.limit(1).executeTakeFirst()) !== undefined;

async function locatorSteps(db: Db, config: Config, brand: Brand): Promise<Steps> {
  const setting = await settingsWithPages(db, config, brand.id);
  const listed = db.selectFrom('listings').select('storeId').where('facets', 'is not', null);
  const searched = db.selectFrom('searchCounts').select('day');
  const dealers = db.selectFrom('users').innerJoin('partnerBrands', 'partnerBrands.partnerId', 'users.partnerId');

  return [
    { step: 'BRAND', done: brand.name !== PLACEHOLDER_NAME },
    { step: 'PUBLIC_URL', done: Boolean(config.PUBLIC_URL || config.isDemo) },
    { step: 'MAIL', done: canDeliverMail(config) && setting(brandSettings.mailSender) !== null },
    { step: 'LEGAL_LINKS', done: [brandSettings.imprintUrl, brandSettings.privacyUrl].every(setting) },
    { step: 'STORES', done: await has(listed.where('brandId', '=', brand.id)) },
    { step: 'EMBED_CODE', done: await has(searched.where('brandId', '=', brand.id)) },
    { step: 'DEALER_ACCESS', done: await has(dealers.select('users.id').where('brandId', '=', brand.id)) },
  ];
}

async function certificateSteps(db: Db, brandId: number): Promise<Steps> {
  const keys = Object.values(certificateSettings).map(({ key }) => key);
  const ownTerms = db.selectFrom('settings').select('key').where('key', 'in', keys).where('brandId', '=', brandId);
  const projects = db.selectFrom('projects').select('id').where('status', '=', 'REGISTERED');
  const distributors = db.selectFrom('distributors').select('id').where('status', '=', 'LISTED');
  return [
    { step: 'WARRANTY', done: (await has(ownTerms)) || (await has(projects.where('brandId', '=', brandId))) },
    { step: 'DISTRIBUTORS', done: await has(distributors.where('brandId', '=', brandId)) },
  ];
}

/** A brand that has switched its programmes off wants no coins, and gets none of these. */
async function coinSteps(
  db: Db,
  brandId: number,
  panels: { model: string; family: string | null }[],
  now: Date,
): Promise<Steps> {
  const running = (await allProgrammes(db)).filter((programme) => programme.brandId === brandId && programme.active);
  if (running.length === 0) return [];
  const earning = running.filter((own) => panels.some((panel) => rateFor(own.rates, panel, dayIn(own, now))));
  const members = db.selectFrom('programmeMembers').select('partnerId').where('brandId', '=', brandId);
  const delivered = db.selectFrom('deliveredPanels').select('brandId').where('brandId', '=', brandId);
  const holdsUnverified = (earning.length > 0 ? earning : running).some(({ holdUnverified }) => holdUnverified);

  const steps: Steps = [
    { step: 'PROGRAMME', done: earning.some(({ coinValue }) => coinValue) },
    { step: 'MEMBERS', done: await has(members.where('programmeId', '=', anyOf(earning.map(({ id }) => id)))) },
  ];
  return holdsUnverified ? [{ step: 'DELIVERIES', done: await has(delivered) }, ...steps] : steps;
}

async function solarSteps(db: Db, brandId: number, now: Date): Promise<Steps> {
  const products = db.selectFrom('products').select(['name as model', 'family']).where('brandId', '=', brandId);
  const panels = await products.where('watts', 'is not', null).where('archived', '=', false).execute();
  if (panels.length === 0) return [];
  return [...(await certificateSteps(db, brandId)), ...(await coinSteps(db, brandId, panels, now))];
}

/** Each step is read from how things are, so nobody has to tick it off. */
export async function setUpChecklist(db: Db, config: Config, brand: Brand, now: Date): Promise<SetUpStep[]> {
  const towards = (goal: SetUpStep['goal'], steps: Steps): SetUpStep[] => steps.map((step) => ({ ...step, goal }));
  return [
    ...towards('LOCATOR', await locatorSteps(db, config, brand)),
    ...towards('SOLAR', await solarSteps(db, brand.id, now)),
  ];
}
