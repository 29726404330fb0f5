// The contents of an export's data.json. A consumer gets what the portal and their mail show them. Staff also get
// what others wrote about them, and whole bank accounts: they check who is asking before they hand it over.

import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { profileOf } from '../accounts/profile.ts';
import { maskIban } from '../bank-accounts/iban.ts';
import { describeConsumer } from '../consumers/describe-consumer.ts';
import { salesWithNames } from '../sales/describe-sales.ts';
import { isExplained, stageOf } from '../sales/statuses.ts';
import { getUser } from '../users/get-user.ts';
import type { Person } from './find-person.ts';

type Collect = (db: Db, person: Person, forStaff: boolean) => Promise<object[]>;

const accounts: Collect = (db, { userIds }) => Promise.all(userIds.map(async (id) => profileOf(await getUser(db, id))));

const consumers: Collect = async (db, { consumerIds }) =>
  (await db.selectFrom('consumers').selectAll().where('id', '=', anyOf(consumerIds)).execute()).map(describeConsumer);

const sales: Collect = async (db, person, forStaff) => {
  const ids = anyOf(person.sales.map(({ id }) => id));
  const rows = await salesWithNames(db)
    .leftJoin('saleBankAccounts', 'saleBankAccounts.saleId', 'sales.id')
    .select(['holder', 'iban', 'bic'])
    .where('sales.id', '=', ids)
    .orderBy('sales.id')
    .execute();
  const moves = await db.selectFrom('saleMoves').selectAll().where('saleId', '=', ids).orderBy('id').execute();
  const history = groupBy(moves, ({ saleId }) => saleId);
  return rows.map((sale) => {
    const { id, brand, campaignName, partnerName, storeName, purchaseDate, invoiceNumber, orderNumber, answers } = sale;
    const { termsAcceptedAt, newsletter, reward, rewardMinor, currency, shippingAddress, shipment, iban } = sale;
    const purchase = {
      ...{ id, brand, campaignName, partnerName, storeName, purchaseDate, invoiceNumber, orderNumber, answers },
      ...{ termsAcceptedAt, newsletter },
      products: sale.products.map(({ name, quantity, serialnumber, imei }) => ({ name, quantity, serialnumber, imei })),
    };
    // What a retailer earns is the retailer's business.
    if (sale.beneficiary === 'TRADER') return purchase;
    return {
      ...{ ...purchase, reward, rewardMinor, currency, shippingAddress, shipment },
      bankAccount: iban && { owner: sale.holder, iban: forStaff ? iban : maskIban(iban), bic: sale.bic },
      history: history.get(id)?.map(({ toStatus, reason, createdAt }) => ({
        stage: stageOf(toStatus),
        reason: forStaff || isExplained(toStatus) ? reason : null,
        createdAt,
      })),
    };
  });
};

const payouts: Collect = async (db, person, forStaff) => {
  const rows = await db
    .selectFrom('payouts')
    .innerJoin('payoutBatches', 'payoutBatches.id', 'batchId')
    .select(['saleId as sale', 'amountMinor', 'currency', 'holder', 'iban', 'status', 'settledAt'])
    .where('saleId', '=', anyOf(person.sales.map(({ id }) => id)))
    .where('partnerId', 'is', null)
    .execute();
  return rows.map((row) => (forStaff ? row : { ...row, iban: row.iban && maskIban(row.iban) }));
};

/** A project that has changed hands shows its new owner's details, so only its id is theirs. */
const projects: Collect = async (db, { owned }, forStaff) => {
  const present = await db
    .selectFrom('projects')
    .innerJoin('partners', 'partners.id', 'installerId')
    .select(['projects.id', 'projects.name', 'status', 'partners.name as installer', 'site', 'installationDate'])
    .select(['panelCount', 'panelWatts', 'registeredAt'])
    .$if(forStaff, (query) => query.select(['projects.description', 'statusReason']))
    .where('projects.id', '=', anyOf(owned.flatMap(({ projectId, until }) => (until ? [] : projectId))))
    .execute();
  return [...present, ...owned.flatMap(({ projectId, until }) => (until ? { id: projectId, ownedUntil: until } : []))];
};

const siteContacts: Collect = async (db, { siteIds }) =>
  db.selectFrom('projects').select(['id as project', 'site']).where('id', '=', anyOf(siteIds)).execute();

const claims: Collect = async (db, { claimIds }, forStaff) => {
  const rows = await db
    .selectFrom('claims')
    .select(['id', 'projectId as project', 'kind', 'status', 'serials', 'noticedOn', 'createdAt'])
    .$if(forStaff, (query) => query.select('description'))
    .where('id', '=', anyOf(claimIds))
    .execute();
  if (!forStaff) return rows;
  const messages = db.selectFrom('claimMessages').select(['claimId as claim', 'text', 'internal', 'createdAt']);
  const written = await messages.where('claimId', '=', anyOf(claimIds)).orderBy('id').execute();
  return rows.map((claim) => ({ ...claim, messages: written.filter((message) => message.claim === claim.id) }));
};

const projectRequests: Collect = (db, { requestIds }, forStaff) =>
  db
    .selectFrom('projectRequests')
    .select(['id', 'projectId as project', 'kind', 'status', 'createdAt'])
    .$if(forStaff, (query) => query.select(['reason', 'answer']))
    .where('id', '=', anyOf(requestIds))
    .execute();

const awardEntries: Collect = (db, { entryIds }, forStaff) =>
  db
    .selectFrom('contestEntries')
    .innerJoin('contests', 'contests.id', 'contestId')
    .select(['contestEntries.id', 'contests.name as award', 'projectId as project', 'createdAt'])
    .$if(forStaff, (query) => query.select(['contestEntries.name', 'contestEntries.description']))
    .where('contestEntries.id', '=', anyOf(entryIds))
    .execute();

const leads: Collect = async (db, { leadIds }, forStaff) => {
  const rows = await db
    .selectFrom('leads')
    .innerJoin('stores', 'stores.id', 'storeId')
    .select(['leads.id', 'stores.name as store', 'salutation', 'firstname', 'lastname', 'leads.email', 'leads.phone'])
    .select(['message', 'privacyAcceptedAt', 'privacyUrl', 'leads.createdAt'])
    .where('leads.id', '=', anyOf(leadIds))
    .execute();
  const messages = await db
    .selectFrom('leadMessages')
    .select(['leadId as lead', 'kind', 'text', 'createdAt'])
    .where('leadId', '=', anyOf(leadIds))
    .$if(!forStaff, (query) => query.where('kind', '=', 'REPLY'))
    .orderBy('id')
    .execute();
  return rows.map((lead) => ({ ...lead, messages: messages.filter((message) => message.lead === lead.id) }));
};

const ratings: Collect = (db, { userIds, brandIds }) =>
  db
    .selectFrom('productRatings')
    .innerJoin('products', 'products.id', 'productId')
    .select(['name as product', 'stars', 'hidden', 'createdAt as ratedAt'])
    .where('userId', '=', anyOf(userIds))
    .where('brandId', '=', anyOf(brandIds))
    .execute();

const newsletters: Collect = (db, { subscriptionIds }) =>
  db
    .selectFrom('newsletterSubscriptions')
    .innerJoin('brands', 'brands.id', 'brandId')
    .select([
      'name as brand',
      'email',
      'status',
      'source',
      'requestedAt',
      'confirmedAt',
      'unsubscribedAt',
      'privacyUrl',
    ])
    .where('newsletterSubscriptions.id', '=', anyOf(subscriptionIds))
    .execute();

const supportTickets: Collect = async (db, { userIds, brandIds }, forStaff) => {
  const rows = await db
    .selectFrom('supportTickets')
    .select(['id', 'subject', 'question', 'status', 'createdAt'])
    .where('authorId', '=', anyOf(userIds))
    .where('brandId', '=', anyOf(brandIds))
    .execute();
  const written = (table: 'supportReplies' | 'supportNotes') =>
    db
      .selectFrom(table)
      .select(['ticketId as ticket', 'text', 'createdAt'])
      .where('ticketId', '=', anyOf(rows.map(({ id }) => id)))
      .orderBy('id')
      .execute();
  const replies = await written('supportReplies');
  const notes = forStaff ? await written('supportNotes') : undefined;
  return rows.map((row) => ({
    ...row,
    replies: replies.filter(({ ticket }) => ticket === row.id),
    notes: notes?.filter(({ ticket }) => ticket === row.id),
  }));
};

const PARTS = {
  ...{ accounts, consumers, sales, payouts, projects, siteContacts },
  ...{ claims, projectRequests, awardEntries, leads, ratings, newsletters, supportTickets },
};

export async function collectData(db: Db, person: Person, forStaff: boolean): Promise<Record<string, object[]>> {
  const data: Record<string, object[]> = {};
  for (const [name, collect] of Object.entries(PARTS)) data[name] = await collect(db, person, forStaff);
  return data;
}
