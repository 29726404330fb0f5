import { createLocator } from '../features/saved-locators/manage-locators.ts';
import { unique } from './users.ts';

/** A saved locator of the default brand, made by nobody. */
export async function addLocator(installation, fields = {}) {
  const form = { name: 'Test locator', slug: unique('locator'), ...fields };
  const nobody = { userId: null, roles: [], partnerId: null, brandIds: [installation.brand.id], reach: 'ALL' };
  const id = await installation.transaction((tx) => createLocator(tx, nobody, form, installation.platform.clock()));
  return { id, slug: form.slug };
}
