import { createBatch } from '../features/payouts/create-batch.ts';
import { dueSales } from '../features/payouts/due-sales.ts';
import { settlePayouts } from '../features/payouts/settle-payouts.ts';
import { HOUR_MS, later } from '../platform/clock.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';
import { demoIban } from './seed-bank-accounts.ts';

/** Of the approved cashbacks, the older half is settled with one failure, a quarter is at the bank, and the rest is ready. */
export async function seedPayouts(world: DemoWorld): Promise<void> {
  const { tx, home, now } = world;
  const staff = await actorOf(world, 'RMANUFCT', 'payouts.manage');
  const form = { currency: 'EUR', payer: { owner: `${home.name} GmbH`, iban: demoIban(0) } };
  const ready = await dueSales(tx, home.id)
    .select(['id', 'approvedAt'])
    .where('obstacle', 'is', null)
    .where('currency', '=', 'EUR')
    .orderBy('approvedAt')
    .orderBy('id')
    .execute();
  if (ready.length < 4) return;

  async function batchOf(from: number, to: number): Promise<{ id: number; madeAt: Date }> {
    const sales = ready.slice(from * ready.length, to * ready.length);
    const madeAt = new Date(Math.min(now.getTime(), later(sales.at(-1)?.approvedAt ?? now, HOUR_MS).getTime()));
    return { id: await createBatch(tx, staff, home, { ...form, saleIDs: sales.map(({ id }) => id) }, madeAt), madeAt };
  }

  const { id, madeAt } = await batchOf(0, 0.5);
  const first = await tx
    .selectFrom('payouts')
    .select('id')
    .where('batchId', '=', id)
    .orderBy('id')
    .executeTakeFirstOrThrow();
  await settlePayouts(
    tx,
    staff,
    id,
    { status: 'FAILED', payoutIDs: [first.id], reason: 'Refused by the payee’s bank' },
    madeAt,
  );
  await settlePayouts(tx, staff, id, { status: 'PAID' }, madeAt);
  await batchOf(0.5, 0.75);
}
