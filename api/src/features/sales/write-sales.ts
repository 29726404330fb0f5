import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../../core/actor.ts';
import { isStaffReach } from '../../core/permissions.ts';
import { brandInReach, checkPartnerInReach } from '../../core/scope.ts';
import { utcDate } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { violates } from '../../platform/database/errors.ts';
import { Problem } from '../../platform/problem.ts';
import { detach } from '../attachments/attachments.ts';
import { readBankDetails } from '../bank-accounts/bank-details.ts';
import { isAddressedTo, takesSalesOn } from '../campaigns/audience.ts';
import { offerOf } from '../campaigns/find-campaigns.ts';
import type { CampaignOffer } from '../campaigns/schemas.ts';
import type { CampaignRow, Reward } from '../campaigns/tables.ts';
import { wholeAddress } from '../consumers/describe-consumer.ts';
import { ownersOfConsumers } from '../consumers/find-consumers.ts';
import { ownConsumerId } from '../consumers/own-consumer.ts';
import { isReferenceOnly } from '../consumers/schemas.ts';
import { createConsumers, replaceConsumer } from '../consumers/write-consumers.ts';
import { checkAnswers } from '../questions/questions.ts';
import { stepsOf } from './completion.ts';
import { itemsOf } from './facts.ts';
import type { ItemInput, SaleForm, SalePatch } from './form.ts';
import { checkEditable, lockSale } from './reach.ts';
import { asInput, readItems, refuse } from './read-items.ts';
import { mismatchKmOf, readPurchase, type SaleColumns } from './read-purchase.ts';
import { release } from './reserve.ts';
import { touchSale, updateSale } from './settle-sales.ts';
import { aboutSale, type Item, type SaleRow } from './tables.ts';

export async function openCampaign(
  tx: Tx,
  actor: Actor,
  id: number,
  partnerId: number | null,
  now: Date,
): Promise<CampaignRow & { reward: Reward }> {
  const campaign = await tx
    .selectFrom('campaigns')
    .selectAll()
    .select([isAddressedTo(partnerId).as('isAddressed'), takesSalesOn(utcDate(now)).as('takesSales')])
    .where('id', '=', id)
    .where(brandInReach(actor, 'brandId'))
    .forKeyShare()
    .executeTakeFirst();
  if (!campaign) refuse('/campaignID', 'unknown_campaign', 'There is no such campaign');
  const { reward, isAddressed, takesSales } = campaign;
  if (!reward || !isAddressed || !takesSales)
    refuse('/campaignID', 'campaign_closed', 'This campaign does not take your sales now');
  return { ...campaign, reward };
}

/** Returns the sum of their rewards. */
export async function replaceItems(tx: Tx, saleId: number, items: Item[]): Promise<number> {
  await tx.deleteFrom('saleItems').where('saleId', '=', saleId).execute();
  if (items.length > 0)
    await tx
      .insertInto('saleItems')
      .values(items.map((item) => ({ ...item, saleId })))
      .execute();
  return items.reduce((sum, { quantity, amountMinor }) => sum + quantity * amountMinor, 0);
}

async function saveItems(tx: Tx, sale: SaleRow, campaign: CampaignOffer, inputs?: ItemInput[]): Promise<SaleColumns> {
  if (!inputs) return {};
  const items = await readItems(tx, sale, campaign, inputs);
  // The same products keep the reward that they were submitted for.
  if (isDeepStrictEqual(items.map(asInput), (await itemsOf(tx, sale.id)).map(asInput))) return {};
  await release(tx, [sale]);
  return { rewardMinor: await replaceItems(tx, sale.id, items) };
}

async function saveConsumer(
  tx: Tx,
  actor: Actor,
  sale: SaleRow,
  input: SalePatch['consumer'],
  now: Date,
): Promise<SaleColumns> {
  const { partnerId } = sale;
  if (!input) return input === null && partnerId ? { consumerId: null } : {};
  const { consumerID, ...form } = input;
  const id = partnerId ? consumerID : sale.consumerId;
  if (!id) return { consumerId: (await createConsumers(tx, [{ partnerId, form }], now))[0] };

  if (id !== sale.consumerId && (await ownersOfConsumers(tx, actor, [id])).get(id) !== partnerId) {
    refuse('/consumer/consumerID', 'unknown_consumer', 'There is no such consumer');
  }
  if (!isReferenceOnly(input)) await replaceConsumer(tx, actor, id, form, now);
  return { consumerId: id };
}

async function saveBankAccount(
  tx: Tx,
  saleId: number,
  campaign: CampaignOffer,
  input: SalePatch['bankAccount'],
): Promise<void> {
  if (input === undefined) return;
  await tx.deleteFrom('saleBankAccounts').where('saleId', '=', saleId).execute();
  if (!input) return;
  if (!stepsOf(campaign).includes('BANK_ACCOUNT'))
    refuse('/bankAccount', 'not_needed', 'The campaign pays no consumer');
  const { owner: holder, iban, bic } = await readBankDetails(tx, input, '/bankAccount');
  await tx.insertInto('saleBankAccounts').values({ saleId, holder, iban, bic }).execute();
}

function explainConflict(error: unknown): never {
  if (!violates(error, 'sales_external_id')) throw error;
  const [code, detail] = ['external_id_in_use', 'Another sale has this externalID.'];
  throw new Problem(409, code, detail, [{ pointer: '/externalID', code, detail }]);
}

async function applyPatch(tx: Tx, actor: Actor, sale: SaleRow, patch: SalePatch, now: Date): Promise<SaleRow> {
  const campaign = await offerOf(tx, sale.campaignId, now);
  const { shippingAddress: to, answers, termsAccepted } = patch;
  await saveBankAccount(tx, sale.id, campaign, patch.bankAccount);
  const columns: SaleColumns = {
    ...(await readPurchase(tx, sale, campaign, patch, now)),
    ...(await saveItems(tx, sale, campaign, patch.products)),
    ...(await saveConsumer(tx, actor, sale, patch.consumer, now)),
    externalId: patch.externalID,
    newsletter: patch.newsletter,
    shippingAddress: to && { name1: to.name1, name2: to.name2 || null, ...wholeAddress(to.address) },
    answers: answers && JSON.stringify(checkAnswers(campaign.questions, answers)),
    termsAcceptedAt: termsAccepted === undefined ? undefined : termsAccepted ? (sale.termsAcceptedAt ?? now) : null,
    updatedAt: now,
  };
  const changed = await updateSale(tx, sale.id, columns).catch(explainConflict);
  const distanceKm = await mismatchKmOf(tx, changed);
  // A confirmation holds for the distance that it was given for.
  const stationarySaleConfirmed =
    patch.stationarySaleConfirmed ?? (sale.stationarySaleConfirmed && [null, distanceKm].includes(sale.distanceKm));
  return updateSale(tx, sale.id, { distanceKm, stationarySaleConfirmed });
}

function sourceOf({ apiKeyId, reach }: Actor): SaleRow['source'] {
  if (apiKeyId) return 'API';
  return isStaffReach(reach) ? 'STAFF' : reach === 'SELF' ? 'CONSUMER' : 'PARTNER';
}

export async function createDraft(tx: Tx, actor: Actor, form: SaleForm, now: Date): Promise<SaleRow> {
  const { campaignID, partnerID, ...patch } = form;
  if (partnerID) await checkPartnerInReach(tx, actor, partnerID);
  else if (isStaffReach(actor.reach)) refuse('/partnerID', 'required', 'Staff name the partner whose sale it is');
  const partnerId = partnerID ?? actor.partnerId;
  const { brandId, reward, beneficiary, currency, salePoint } = await openCampaign(
    tx,
    actor,
    campaignID,
    partnerId,
    now,
  );
  const draft = await tx
    .insertInto('sales')
    .values({
      ...{ brandId, campaignId: campaignID, partnerId, reward, beneficiary, currency },
      userId: actor.userId,
      consumerId: partnerId ? null : await ownConsumerId(tx, actor.userId, now),
      source: sourceOf(actor),
      status: 'DRAFT',
      salePoint: salePoint === 'BOTH' ? null : salePoint,
      createdAt: now,
      updatedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return applyPatch(tx, actor, draft, patch, now);
}

export async function changeSale(tx: Tx, actor: Actor, id: number, patch: SalePatch, now: Date): Promise<void> {
  const sale = await lockSale(tx, actor, id);
  checkEditable(sale);
  await applyPatch(tx, actor, sale, patch, now);
  await touchSale(tx, actor, id, Object.keys(patch), now);
}

export async function deleteDraft(tx: Tx, actor: Actor, id: number): Promise<void> {
  if ((await lockSale(tx, actor, id)).status !== 'DRAFT') {
    throw new Problem(409, 'sale_submitted', 'Only a draft can be deleted. Cancel the sale instead.');
  }
  await detach(tx, aboutSale(id));
  await tx.deleteFrom('sales').where('id', '=', id).execute();
}
