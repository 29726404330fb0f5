import { createCampaign } from '../features/campaigns/campaigns.ts';
import { addToDate, utcDate } from '../platform/clock.ts';
import type { DemoWorld } from './seed-accounts.ts';

/** Beside each brand's running campaign: one that is over and one that is to come. */
export async function seedCampaigns({ tx, now, home, solar }: DemoWorld): Promise<void> {
  const campaigns = [
    { brand: home, name: 'Sound check', families: ['Chorus', 'Hush'], months: -7 },
    { brand: home, name: 'Coffee weeks', families: ['Crema', 'Ember'], months: 1 },
    { brand: solar, name: 'TwinPeak roadshow', families: ['TwinPeak'], months: -6 },
    { brand: solar, name: 'Store your own power', families: ['Reserve', 'Wave'], months: 1 },
  ];
  for (const { brand, name, families, months } of campaigns) {
    const products = tx.selectFrom('products').select('id').where('brandId', '=', brand.id);
    const productIds = (await products.where('family', 'in', families).execute()).map(({ id }) => id);
    const startsOn = addToDate(utcDate(now), { months });
    await createCampaign(tx, {
      brandId: brand.id,
      name,
      startsOn,
      endsOn: addToDate(startsOn, { months: 2 }),
      productIds,
    });
  }
}
