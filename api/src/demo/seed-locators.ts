import { createLocator } from '../features/saved-locators/manage-locators.ts';
import type { NewLocator } from '../features/saved-locators/schemas.ts';
import { actorOf } from './actors.ts';
import type { DemoWorld } from './seed-accounts.ts';

export async function seedLocators(world: DemoWorld): Promise<void> {
  const { tx, home, solar, now } = world;
  async function build(role: string, locator: NewLocator): Promise<void> {
    await createLocator(tx, await actorOf(world, role, 'locators.write'), locator, now);
  }

  await build('COMGROUP', {
    brand: home.slug,
    name: 'Try it in store (German site)',
    slug: 'kelmora-ausprobieren',
    countries: ['DE', 'AT', 'CH'],
    demoReady: true,
    radius: 30,
    language: 'de',
  });
  await build('COMGROUP', {
    brand: solar.slug,
    name: 'Top installers',
    slug: 'solvane-top-installers',
    tiers: ['RCSP_PLATINUM', 'RCSP_GOLD'],
    secondaryColor: '#12355B',
  });
  await build('RETAIL_ADMIN', { brand: home.slug, name: 'Our stores', slug: 'our-stores', primaryColor: '#B5402A' });
}
