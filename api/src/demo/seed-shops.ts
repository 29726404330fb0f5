import { sql } from 'kysely';
import { type Config, publicUrl } from '../config.ts';
import type { Actor } from '../core/actor.ts';
import { addShop } from '../features/marketing-tools/manage-shops.ts';
import type { Tx } from '../platform/database/db.ts';
import type { DemoWorld } from './seed-accounts.ts';

const STAND_IN = '/-/demo/shop?shop=';

const SHOPS = [
  {
    code: 'eidex',
    name: 'Merchandise shop',
    descriptions: {
      en: 'Workwear, banners and giveaways in the brand’s colours.',
      de: 'Arbeitskleidung, Banner und Werbeartikel in den Farben der Marke.',
    },
  },
  {
    code: 'sigel',
    name: 'Print shop',
    descriptions: {
      en: 'Flyers, posters and business cards with your own logo and address.',
      de: 'Flyer, Plakate und Visitenkarten mit Ihrem Logo und Ihrer Anschrift.',
    },
  },
];

export async function seedShops({ tx, home, solar, now }: DemoWorld, editor: Actor): Promise<void> {
  for (const { slug: brand } of [home, solar]) {
    for (const shop of SHOPS) await addShop(tx, editor, { ...shop, brand, url: STAND_IN }, now);
  }
}

export async function linkDemoShops(tx: Tx, config: Config): Promise<void> {
  const url = sql<string>`${publicUrl(config) + STAND_IN}::text || id`;
  await tx.updateTable('shops').set({ url }).where('url', 'like', `%${STAND_IN}%`).execute();
}
