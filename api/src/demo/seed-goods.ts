import { saveDeliveries } from '../features/flow-of-goods/import-deliveries.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

const MONTHS_AGO = [5, 4, 3, 2, 1, 0];

/** Supplies the retailers that have registered sales, and the account manager's, with more than they have sold. */
export async function seedGoods({ tx, dice, home, retailer, userIds, now }: DemoWorld): Promise<void> {
  const sold = await tx
    .selectFrom('sales')
    .innerJoin('saleItems', 'saleItems.saleId', 'sales.id')
    .select((row) => ['partnerId', 'productId', row.fn.sum<number>('quantity').as('units')])
    .where('brandId', '=', home.id)
    .groupBy(['partnerId', 'productId'])
    .execute();
  const products = await tx
    .selectFrom('products')
    .select(['id', 'name'])
    .where('brandId', '=', home.id)
    .orderBy('id')
    .execute();
  const partners = await tx
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerBrands.partnerId', 'partners.id')
    .select(['id', 'name'])
    .where('brandId', '=', home.id)
    .where((row) =>
      row('accountManagerId', '=', userIds.KAM as number).or('id', 'in', [
        retailer.partnerId,
        ...sold.flatMap(({ partnerId }) => partnerId ?? []),
      ]),
    )
    .orderBy('id')
    .execute();

  const lines = partners.flatMap((partner) =>
    products.flatMap((product) => {
      const units = sold.find((sale) => sale.partnerId === partner.id && sale.productId === product.id)?.units ?? 0;
      return (units > 0 ? MONTHS_AGO.slice(0, 3) : dice.some(MONTHS_AGO, 0.04)).map((monthsAgo) => ({
        partner,
        product,
        deliveredOn: addToDate(utcDate(now), { months: -monthsAgo, days: -(partner.id % 20) }),
        deliveryNumber: `LS-${partner.id}${monthsAgo}`,
        quantity: Math.ceil(units / 3) + dice.between(units > 0 ? 0 : 1, 3),
      }));
    }),
  );
  await saveDeliveries(tx, home.id, lines);
}
