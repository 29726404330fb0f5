import type { Actor } from '../../core/actor.ts';
import { changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { checkOffered } from '../catalog/check-offered.ts';
import { type CampaignProduct, createCampaign, lockCampaigns, setCampaignProducts } from './campaigns.ts';
import { checkAudience, checkDates, checkMayChange, checkRules, refuseMarkedCampaign } from './check-campaign.ts';
import { type OwnCampaign, readCampaign } from './find-campaigns.ts';
import { settleCampaignListings } from './jobs.ts';
import type { Campaign, CampaignForm, CampaignPatch } from './schemas.ts';

const LISTED_FIELDS = ['startsOn', 'endsOn', 'productIDs'];

function columnsOf({
  products: _products,
  productIDs: _ids,
  channelIDs,
  partnerIDs,
  questions,
  ...same
}: CampaignPatch) {
  return { ...same, channelIds: channelIDs, partnerIds: partnerIDs, questions: questions && JSON.stringify(questions) };
}

/** A campaign in the shape of a patch, to tell what has changed. */
function asPatch({ usage: _usage, status: _status, partners, products, ...fields }: Campaign) {
  const productIDs = products.map(({ id }) => id);
  const rewarded = products.filter(({ kit, amountMinor, gift }) => kit || amountMinor || gift);
  return { ...fields, partnerIDs: partners.map(({ id }) => id), productIDs, products: rewarded };
}

async function saveProducts(
  tx: Tx,
  brandId: number,
  id: number,
  patch: CampaignPatch,
  kept: CampaignProduct[],
): Promise<void> {
  const byId = new Map(kept.map((product) => [product.id, product]));
  const products = patch.productIDs?.map((productId) => byId.get(productId) ?? { id: productId }) ?? patch.products;
  if (!products) return;
  const pointerTo = (index: number): string => (patch.productIDs ? `/productIDs/${index}` : `/products/${index}/id`);
  const wanted = products.map((product) => product.id);
  await checkOffered(tx, { brandIds: [brandId], wanted, kept: [...byId.keys()] }, pointerTo);
  await setCampaignProducts(tx, id, products);
}

async function lockCampaign(tx: Tx, actor: Actor, id: number, now: Date): Promise<OwnCampaign> {
  await lockCampaigns(tx, [id]);
  return readCampaign(tx, actor, id, now);
}

export async function addCampaign(
  tx: Tx,
  actor: Actor,
  brandId: number,
  form: CampaignForm,
  now: Date,
): Promise<Campaign> {
  checkDates(form);
  await checkAudience(tx, brandId, form);
  const id = await createCampaign(tx, { ...columnsOf(form), name: form.name, startsOn: form.startsOn, brandId });
  await saveProducts(tx, brandId, id, form, []);
  const campaign = await readCampaign(tx, actor, id, now);
  checkRules(campaign);
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'CREATED', brandId }], now);
  return campaign;
}

export async function changeCampaign(
  tx: Tx,
  actor: Actor,
  id: number,
  patch: CampaignPatch,
  now: Date,
): Promise<Campaign> {
  const before = await lockCampaign(tx, actor, id, now);
  const { brandId } = before;
  checkDates({ ...before, ...patch });
  await checkAudience(tx, brandId, patch, before);
  await tx
    .updateTable('campaigns')
    .set({ ...columnsOf(patch), brandId })
    .where('id', '=', id)
    .execute();
  await saveProducts(tx, brandId, id, patch, before.products);

  const after = await readCampaign(tx, actor, id, now);
  const fields = changedFields(asPatch(before), asPatch(after));
  await checkMayChange(tx, before, fields);
  checkRules(after);
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'UPDATED', fields, brandId }], now);
  if (fields.some((field) => LISTED_FIELDS.includes(field))) await settleCampaignListings(tx, id, now);
  return after;
}

export async function copyCampaign(tx: Tx, actor: Actor, id: number, name: string, now: Date): Promise<Campaign> {
  const { brandId, products, questions } = await readCampaign(tx, actor, id, now);
  const { id: _id, ...row } = await tx
    .selectFrom('campaigns')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const copyId = await createCampaign(tx, {
    ...row,
    name,
    questions: JSON.stringify(questions),
    active: !row.reward,
    archived: false,
  });
  await setCampaignProducts(tx, copyId, products);
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: copyId, action: 'CREATED', brandId }], now);
  return readCampaign(tx, actor, copyId, now);
}

export async function deleteCampaign(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await tx.selectFrom('campaigns').select('id').where('id', '=', id).forUpdate().execute();
  const { brandId } = await readCampaign(tx, actor, id, now);
  await refuseMarkedCampaign(tx, id, 'End it instead.');
  if (await tx.selectFrom('sales').select('id').where('campaignId', '=', id).limit(1).executeTakeFirst()) {
    throw new Problem(409, 'campaign_has_sales', 'This campaign has sales or drafts. Archive it instead.');
  }
  await tx.deleteFrom('campaigns').where('id', '=', id).execute();
  await logChanges(tx, actor, [{ entity: 'CAMPAIGN', entityId: id, action: 'DELETED', brandId }], now);
}
