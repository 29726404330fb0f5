import type { Actor } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { checkOffered } from '../catalog/check-offered.ts';
import { createCampaign, setCampaignProducts } from './campaigns.ts';
import { type OwnCampaign, readCampaign } from './find-campaigns.ts';
import { settleCampaignListings } from './jobs.ts';
import type { Campaign, CampaignForm, CampaignPatch } from './schemas.ts';

const sorted = (ids: number[]): number[] => [...new Set(ids)].sort((a, b) => a - b);

function checkDates(startsOn: CalendarDate, endsOn: CalendarDate | null | undefined): void {
  if (!endsOn || endsOn >= startsOn) return;
  throw invalidInput([{ pointer: '/endsOn', code: 'ends_before_start', detail: 'Must not be before the start' }]);
}

const checkProducts = (tx: Tx, brandId: number, wanted: number[], kept: number[]): Promise<unknown> =>
  checkOffered(tx, { brandIds: [brandId], wanted, kept }, (index) => `/productIDs/${index}`);

async function lockCampaign(tx: Tx, actor: Actor, id: number, now: Date): Promise<OwnCampaign> {
  await tx.selectFrom('campaigns').select('id').where('id', '=', id).forUpdate().execute();
  return readCampaign(tx, actor, id, now);
}

export async function addCampaign(
  tx: Tx,
  actor: Actor,
  brandId: number,
  form: CampaignForm,
  now: Date,
): Promise<Campaign> {
  const { productIDs: productIds = [], ...fields } = form;
  checkDates(form.startsOn, form.endsOn);
  await checkProducts(tx, brandId, productIds, []);
  const id = await createCampaign(tx, { ...fields, brandId, productIds });
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'CREATED', brandId }], now);
  return readCampaign(tx, actor, id, now);
}

export async function changeCampaign(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: CampaignPatch,
  now: Date,
): Promise<Campaign> {
  const campaign = await lockCampaign(tx, actor, id, now);
  const { brandId } = campaign;
  const kept = sorted(campaign.products.map((product) => product.id));
  const { name = campaign.name, startsOn = campaign.startsOn, endsOn = campaign.endsOn, productIDs = kept } = patch;
  checkDates(startsOn, endsOn);
  await checkProducts(tx, brandId, productIDs, kept);

  const fields = changedFields({ ...campaign, productIDs: kept }, { ...patch, productIDs: sorted(productIDs) });
  await tx.updateTable('campaigns').set({ name, startsOn, endsOn }).where('id', '=', id).execute();
  if (fields.includes('productIDs')) await setCampaignProducts(tx, id, productIDs);
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'UPDATED', fields, brandId }], now);
  if (fields.some((field) => field !== 'name')) await settleCampaignListings(tx, id, now);
  return readCampaign(tx, actor, id, now);
}

export async function deleteCampaign(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const { brandId } = await lockCampaign(tx, actor, id, now);
  const marks = tx.selectFrom('readyDemoDevices').select('campaignId').where('campaignId', '=', id);
  if (await marks.limit(1).executeTakeFirst()) {
    throw new Problem(409, 'campaign_in_use', 'Stores have set devices ready for this campaign. End it instead.');
  }
  await tx.deleteFrom('campaigns').where('id', '=', id).execute();
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'DELETED', brandId }], now);
}
