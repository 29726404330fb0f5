import type { Actor } from '../core/actor.ts';
import { attach } from '../features/attachments/attachments.ts';
import { addCoupons, generateCodes } from '../features/campaigns/coupons.ts';
import { addCampaign } from '../features/campaigns/manage-campaigns.ts';
import type { Campaign } from '../features/campaigns/schemas.ts';
import { moveSales } from '../features/sales/move-sales.ts';
import { shipGift } from '../features/sales/review-sales.ts';
import { submitSale } from '../features/sales/submit-sale.ts';
import { aboutSale } from '../features/sales/tables.ts';
import { createDraft } from '../features/sales/write-sales.ts';
import { addToDate, DAY_MS, HOUR_MS, later, utcDate } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import { drawInvoice } from './invoice-picture.ts';
import { FIRST_NAMES, LAST_NAMES } from './names.ts';
import { type Fate, REASONS, SALE_CAMPAIGNS } from './sale-campaigns.ts';
import type { DemoWorld } from './seed-accounts.ts';

const ACCOUNT = { iban: 'DE89370400440532013000', bic: 'COBADEFFXXX' };

interface Plan {
  n: number;
  campaign: Campaign;
  fate: Fate;
  actor: Actor;
  shop: { partnerId: number; storeId: number };
}

async function addDraft({ tx, files }: DemoWorld, { n, campaign, fate, actor, shop }: Plan, at: Date): Promise<number> {
  const isOwn = actor.reach === 'SELF';
  const user = isOwn && (await tx.selectFrom('users').selectAll().where('id', '=', actor.userId).executeTakeFirst());
  const { firstname, lastname } = user || {
    firstname: FIRST_NAMES[n % FIRST_NAMES.length],
    lastname: LAST_NAMES[n % LAST_NAMES.length],
  };
  const customer = `${firstname} ${lastname}`;
  const email = user ? user.email : `buyer${n}@customer.example`;
  const address = { street: 'Beispielweg', nr: `${n}`, zipcode: '10115', city: 'Berlin', country: 'DE' };
  const product = campaign.products[n % campaign.products.length] as Campaign['products'][number];
  const serial = `KH${240_000 + (fate === 'DUPLICATE' ? n - 2 : n)}`;
  const [number, date] = [
    `R-${7000 + n}`,
    fate === 'TOO_EARLY' ? addToDate(campaign.startsOn, { days: -3 }) : utcDate(at),
  ];
  const isForConsumer = campaign.beneficiary === 'CONSUMER';
  const form = {
    campaignID: campaign.id,
    ...(isOwn ? { storeName: 'Example Electronics' } : { partnerID: shop.partnerId, storeID: shop.storeId }),
    purchaseDate: date,
    invoiceNumber: number,
    salePoint: isOwn || actor.partnerId ? ('OFFLINE' as const) : ('ONLINE' as const),
    products: [{ productID: product.id, quantity: 1, serialnumber: serial }],
    consumer: isForConsumer ? { person: { firstname, lastname, email, address } } : undefined,
    bankAccount: isForConsumer && campaign.reward === 'CASHBACK' ? { owner: customer, ...ACCOUNT } : undefined,
    termsAccepted: fate !== 'DRAFT',
  };
  const { id, storeName } = await createDraft(tx, actor, form, at);
  if (campaign.requiredDocuments.length > 0 && fate !== 'DRAFT') {
    const content = await drawInvoice({
      store: storeName ?? '',
      number,
      date,
      customer,
      product: product.name,
      serial,
    });
    await attach(
      tx,
      files,
      aboutSale(id),
      { name: `${number}.png`, type: 'INVOICE', content, userId: actor.userId },
      at,
    );
  }
  return id;
}

async function addSale(world: DemoWorld, reviewer: Actor, plan: Plan, at: Date): Promise<void> {
  const { tx } = world;
  const { fate } = plan;
  const id = await addDraft(world, plan, at);
  if (fate === 'DRAFT') return;
  await submitSale(tx, plan.actor, id, {}, at);
  if (fate === 'VALID' || fate === 'DUPLICATE' || fate === 'TOO_EARLY') return;
  const reviewedAt = later(at, 20 * HOUR_MS);
  await moveSales(tx, reviewer, [id], fate === 'SHIPPED' ? 'READY_TO_PROCESS' : fate, REASONS[fate], reviewedAt);
  if (fate === 'SHIPPED')
    await shipGift(tx, reviewer, id, { carrier: 'Example Parcel', trackingNumber: `EP${4_400_000 + id}` }, reviewedAt);
}

/** A running campaign for each kind of reward, with sales in many statuses. */
export async function seedSales(world: DemoWorld): Promise<void> {
  const { tx, now, home, retailer } = world;
  const [staff, reviewer, seller, customer] = [
    await actorOf(world, 'SYSADMIN', 'sales.read'),
    await actorOf(world, 'BACKOFFICEREV', 'sales.read'),
    await actorOf(world, 'RETAIL_SALE', 'sales.read'),
    await actorOf(world, 'CUSTOMER', 'sales.read'),
  ];
  const catalog = await tx
    .selectFrom('products')
    .select(['id', 'articleNumber'])
    .where('brandId', '=', home.id)
    .execute();
  const others = await tx
    .selectFrom('stores')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'stores.partnerId')
    .select(['stores.partnerId', 'stores.id as storeId'])
    .where('brandId', '=', home.id)
    .where('active', '=', true)
    .where('country', '=', 'DE')
    .orderBy('stores.id')
    .limit(7)
    .execute();
  await tx
    .insertInto('sellers')
    .values({ partnerId: retailer.partnerId, firstname: 'Robin', lastname: 'Sample', staffNumber: '12' })
    .execute();

  let n = 0;
  for (const { form, products: offered, fates, ownFates = [] } of SALE_CAMPAIGNS) {
    const products = catalog.flatMap(({ id, articleNumber }) =>
      articleNumber && offered[articleNumber] ? { id, ...offered[articleNumber] } : [],
    );
    const [startsOn, endsOn] = [addToDate(utcDate(now), { days: -45 }), addToDate(utcDate(now), { months: 3 })];
    const countries = ['AT', 'BE', 'DE', 'ES', 'FR', 'IT', 'NL'];
    const rules = { startsOn, endsOn, countries, products, visibleForConsumers: true };
    const campaign = await addCampaign(tx, staff, home.id, { ...rules, productNumbers: ['SERIAL'], ...form }, now);
    if (form.reward === 'COUPON') await addCoupons(tx, staff, campaign.id, generateCodes(50, 'MUSIC'), now);

    const all = [...fates, ...ownFates];
    for (const [index, fate] of all.entries()) {
      n += 1;
      const isOfRetailer = index % 2 === 0 || form.beneficiary === 'TRADER';
      const actor = index >= fates.length ? customer : isOfRetailer ? seller : staff;
      const shop = (!isOfRetailer && others[n % others.length]) || retailer;
      await addSale(world, reviewer, { n, campaign, fate, actor, shop }, later(now, (index - all.length - 1) * DAY_MS));
    }
  }
}
