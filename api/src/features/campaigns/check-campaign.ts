import type { Tx } from '../../platform/database/db.ts';
import { type Fault, invalidInput, Problem } from '../../platform/problem.ts';
import type { OwnCampaign } from './find-campaigns.ts';
import type { Campaign, CampaignPatch } from './schemas.ts';

type Rule = [isBroken: unknown, pointer: string, code: string, detail: string];

function enforce(rules: Rule[]): void {
  const faults = rules
    .filter(([isBroken]) => isBroken)
    .map(([, pointer, code, detail]): Fault => ({ pointer, code, detail }));
  if (faults.length > 0) throw invalidInput(faults);
}

export function checkDates({ startsOn, endsOn }: Pick<Campaign, 'startsOn'> & CampaignPatch): void {
  enforce([[endsOn && endsOn < startsOn, '/endsOn', 'ends_before_start', 'Must not be before the start']]);
}

/** Whether the fields of a campaign fit together. */
export function checkRules(campaign: Campaign): void {
  const { reward, endsOn, registerUntil, products, budgetMinor } = campaign;
  const isForTrader = campaign.beneficiary === 'TRADER';
  enforce([
    [
      registerUntil && registerUntil < (endsOn ?? campaign.startsOn),
      '/registerUntil',
      'before_campaign_end',
      'Must not be before the end',
    ],
    [reward && products.length === 0, '/products', 'no_products', 'A reward needs at least one product'],
    [
      reward === 'CASHBACK' && products.some(({ amountMinor }) => !amountMinor),
      '/products',
      'amount_needed',
      'Every product needs its cashback',
    ],
    [
      reward === 'GIFT' && products.some(({ gift }) => !gift),
      '/products',
      'gift_needed',
      'Every product needs its gift',
    ],
    [
      reward && budgetMinor !== null && products.some(({ amountMinor }) => !amountMinor),
      '/budgetMinor',
      'value_needed',
      'A budget needs an amount for every product',
    ],
    [
      reward === 'EXTENDED_WARRANTY' && !campaign.warrantyMonths,
      '/warrantyMonths',
      'required',
      'This field is required',
    ],
    [
      isForTrader && (reward === 'EXTENDED_WARRANTY' || reward === 'PREMIUM_REGISTRATION'),
      '/beneficiary',
      'consumers_only',
      'This reward goes to the consumer',
    ],
    [
      isForTrader && campaign.visibleForConsumers,
      '/visibleForConsumers',
      'reward_for_trader',
      "Consumers cannot claim a trader's reward",
    ],
    [
      reward === 'COUPON' && campaign.productNumbers.includes('COUPON'),
      '/productNumbers',
      'coupon_both_ways',
      'A campaign either gives coupons or asks for them',
    ],
    [
      budgetMinor !== null && budgetMinor < (campaign.usage?.usedMinor ?? 0),
      '/budgetMinor',
      'budget_below_used',
      'Sales already hold more than this',
    ],
  ]);
}

/** Refuses tiers, channels and partners that the brand does not have. */
export async function checkAudience(tx: Tx, brandId: number, patch: CampaignPatch, kept?: Campaign): Promise<void> {
  const lacks = async <Key>(
    wanted: Key[] = [],
    own: Key[] = [],
    find: () => Promise<{ key: Key }[]>,
  ): Promise<boolean> => {
    const added = wanted.filter((key) => !own.includes(key));
    const known = new Set(added.length > 0 ? (await find()).map(({ key }) => key) : []);
    return added.some((key) => !known.has(key));
  };
  const tiers = tx.selectFrom('terms').select('code as key').where('kind', '=', 'TIER');
  const channels = tx.selectFrom('channels').select('id as key').where('brandId', '=', brandId);
  const partners = tx.selectFrom('partnerBrands').select('partnerId as key').where('brandId', '=', brandId);
  const keptPartners = kept?.partners.map(({ id }) => id);
  enforce([
    [await lacks(patch.tiers, kept?.tiers, () => tiers.execute()), '/tiers', 'unknown_tier', 'There is no such tier'],
    [
      await lacks(patch.channelIDs, kept?.channelIDs, () => channels.execute()),
      '/channelIDs',
      'unknown_channel',
      'There is no such channel',
    ],
    [
      await lacks(patch.partnerIDs, keptPartners, () => partners.execute()),
      '/partnerIDs',
      'unknown_partner',
      'There is no such partner',
    ],
  ]);
}

export async function refuseMarkedCampaign(tx: Tx, id: number, advice: string): Promise<void> {
  const marks = tx.selectFrom('readyDemoDevices').select('campaignId').where('campaignId', '=', id);
  if (await marks.limit(1).executeTakeFirst()) {
    throw new Problem(409, 'campaign_in_use', `Stores have set devices ready for this campaign. ${advice}`);
  }
}

/** What sales were promised, and what the budget is counted in, stays. */
export async function checkMayChange(tx: Tx, before: OwnCampaign, fields: string[]): Promise<void> {
  if (!before.reward && fields.includes('reward'))
    await refuseMarkedCampaign(tx, before.id, 'Make a new one for sales.');
  const fixed = fields.filter((field) => ['reward', 'beneficiary', 'currency'].includes(field));
  if (fixed.length === 0 || !before.usage?.sales) return;
  const [code, detail] = ['campaign_has_sales', 'This cannot change once sales are registered. Copy the campaign.'];
  throw new Problem(
    409,
    code,
    detail,
    fixed.map((field) => ({ pointer: `/${field}`, code, detail })),
  );
}
