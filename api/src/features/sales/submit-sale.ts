import type { Actor } from '../../core/actor.ts';
import { addToDate } from '../../platform/clock.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { lockCampaigns } from '../campaigns/campaigns.ts';
import { offerOf } from '../campaigns/find-campaigns.ts';
import { requestSubscription } from '../newsletter/subscribe.ts';
import { missingParts, refuseIncomplete, shippingAddressOf } from './completion.ts';
import { readSale } from './describe-sales.ts';
import { factsOf, itemsOf, type SaleFacts } from './facts.ts';
import type { SaleForm } from './form.ts';
import { moveSales } from './move-sales.ts';
import { checkEditable, isUndecided, lockSale } from './reach.ts';
import { asInput, readItems } from './read-items.ts';
import { mismatchKmOf } from './read-purchase.ts';
import type { Sale } from './schemas.ts';
import { updateSale } from './settle-sales.ts';
import type { SaleRow } from './tables.ts';
import { languageOfConsumer } from './wording.ts';
import { createDraft, openCampaign, replaceItems } from './write-sales.ts';

/** A draft gets the reward of the day on which it is submitted, and keeps it. */
async function freezeReward(tx: Tx, actor: Actor, draft: SaleRow, now: Date): Promise<SaleRow> {
  const { id, campaignId, partnerId } = draft;
  await lockCampaigns(tx, [campaignId]);
  const { reward, beneficiary, currency } = await openCampaign(tx, actor, campaignId, partnerId, now);
  const items = await readItems(tx, draft, await offerOf(tx, campaignId, now), (await itemsOf(tx, id)).map(asInput));
  return updateSale(tx, id, { reward, beneficiary, currency, rewardMinor: await replaceItems(tx, id, items) });
}

async function offerNewsletter(tx: Tx, { sale: { brandId }, consumer }: SaleFacts, now: Date): Promise<void> {
  if (!consumer?.person.email) return;
  const { email } = consumer.person;
  const language = await languageOfConsumer(tx, brandId, consumer);
  await requestSubscription(tx, { brandId, email, language, source: 'SALE' }, now);
}

/** Submits a complete draft, or answers a request for data. The automatic checks follow at once. */
export async function submitSale(
  tx: Tx,
  actor: Actor,
  id: number,
  { message, documentsFollow }: { message?: string | null; documentsFollow?: boolean },
  now: Date,
): Promise<void> {
  const locked = await lockSale(tx, actor, id);
  checkEditable(locked);
  const distanceKm = await mismatchKmOf(tx, locked);
  const sale = locked.status === 'DRAFT' ? await freezeReward(tx, actor, locked, now) : locked;
  const facts = await factsOf(tx, { ...sale, distanceKm }, now);
  refuseIncomplete(missingParts(facts).filter((part) => !(documentsFollow && part === 'DOCUMENTS')));

  const months = sale.reward === 'EXTENDED_WARRANTY' && facts.campaign.warrantyMonths;
  const warrantyUntil = months && sale.purchaseDate ? addToDate(sale.purchaseDate, { months }) : null;
  await updateSale(tx, id, { distanceKm, warrantyUntil, shippingAddress: shippingAddressOf(facts) });
  await moveSales(tx, actor, [id], 'QUEUE', message, now);
  if (locked.status === 'DRAFT' && sale.newsletter) await offerNewsletter(tx, facts, now);
}

/** A form cannot carry files, so a sale that needs documents then waits for them. */
export async function createAndSubmit(tx: Tx, actor: Actor, form: SaleForm, now: Date): Promise<Sale> {
  const { id } = await createDraft(tx, actor, form, now);
  await submitSale(tx, actor, id, { documentsFollow: true }, now);
  return readSale(tx, actor, id, now);
}

class Rehearsal extends Error {
  constructor(readonly sale: Sale) {
    super('Rolls a dry run back');
  }
}

/** Does all that a registration does, and takes it back. */
export const rehearse = (db: Db, actor: Actor, form: SaleForm, now: Date): Promise<Sale> =>
  inTransaction(db, async (tx) => Promise.reject(new Rehearsal(await createAndSubmit(tx, actor, form, now)))).catch(
    (error) => {
      if (error instanceof Rehearsal) return error.sale;
      throw error;
    },
  );

export async function withdrawSale(
  tx: Tx,
  actor: Actor,
  id: number,
  reason: string | null | undefined,
  now: Date,
): Promise<void> {
  if (!isUndecided((await lockSale(tx, actor, id)).status)) {
    throw new Problem(409, 'sale_decided', 'Only a submitted sale that is not yet decided can be withdrawn.');
  }
  await moveSales(tx, actor, [id], 'CANCELLED', reason, now);
}
