import type { Identity } from '../core/actor.ts';
import { randomToken } from '../features/accounts/tokens.ts';
import { ownProducts } from '../features/catalog/rating/find-ratings.ts';
import { rateProduct } from '../features/catalog/rating/write-ratings.ts';
import { replaceConsumer } from '../features/consumers/write-consumers.ts';
import { getUser } from '../features/users/get-user.ts';
import { DAY_MS, later } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

const SUBSCRIBERS = 24;

/** Makes the demo's consumer the owner of the installer's first roof, so that they have a certificate. */
async function handOverRoof(world: DemoWorld, customer: Identity): Promise<void> {
  const { tx, installer, now } = world;
  const { firstname, lastname, email } = await getUser(tx, customer.userId);
  const owner = await tx
    .selectFrom('consumers')
    .innerJoin('projects', 'projects.consumerId', 'consumers.id')
    .selectAll('consumers')
    .where('installerId', '=', installer.partnerId)
    .where('status', '=', 'REGISTERED')
    .where('type', '=', 'PRIVATE')
    .orderBy('projects.id')
    .executeTakeFirstOrThrow();
  const staff = await actorOf(world, 'SOLARMANUFCT', 'consumers.write');
  await replaceConsumer(tx, staff, owner.id, { person: { ...owner.person, firstname, lastname, email } }, now);
}

async function seedSubscribers({ tx, home, solar, now }: DemoWorld): Promise<void> {
  const rows = Array.from({ length: SUBSCRIBERS }, (_, n) => {
    const confirmedAt = later(now, -(n + 3) * 2 * DAY_MS);
    const hasLeft = n % 7 === 6;
    return {
      brandId: n % 3 === 0 ? solar.id : home.id,
      email: `reader${n + 1}@customer.example`,
      language: n % 2 === 0 ? 'de' : 'en',
      source: n % 3 === 1 ? ('SALE' as const) : ('FORM' as const),
      status: hasLeft ? ('UNSUBSCRIBED' as const) : ('CONFIRMED' as const),
      unsubscribeToken: randomToken(),
      requestedAt: confirmedAt,
      confirmedAt,
      unsubscribedAt: hasLeft ? later(now, -DAY_MS) : null,
    };
  });
  await tx.insertInto('newsletterSubscriptions').values(rows).execute();
}

export async function seedConsumers(world: DemoWorld): Promise<void> {
  const { tx, now } = world;
  const customer = await actorOf(world, 'CUSTOMER', 'profile');
  await handOverRoof(world, customer);
  const [product] = await ownProducts(tx, customer);
  if (product) await rateProduct(tx, customer, product.id, 5, now);
  await seedSubscribers(world);
}
