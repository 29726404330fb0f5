import { createBrand } from '../core/brands.ts';
import { createProduct } from '../features/catalog/write-catalog.ts';
import { createDistributor } from '../features/distributors/write-distributors.ts';
import { addPartner, signedInAs, unique } from './users.ts';

export const ALPHA_EAN = '4006381333931';

/** A brand of its own with two models, its administrator, and ways to add signed-in partners. */
export async function solarBrand(app) {
  const { id: brandId } = await app.transaction((tx) => createBrand(tx, unique('brand'), 'Brand'));
  const [alphaId, twinId] = await app.transaction(async (tx) => [
    await createProduct(tx, brandId, { name: 'Alpha 405', ean: ALPHA_EAN, watts: 405 }),
    await createProduct(tx, brandId, { name: 'TwinPeak 370', articleNumber: 'T-370', watts: 370 }),
  ]);
  async function partner(role, name) {
    const partnerId = await addPartner(app, { name }, brandId);
    return { partnerId, ...(await signedInAs(app, role, { partnerId })) };
  }
  async function distributor(name) {
    const user = await partner('SOLARDIST', name);
    const fields = { name, countries: ['DE'], partnerId: user.partnerId };
    return { ...user, id: await app.transaction((tx) => createDistributor(tx, brandId, fields, app.platform.clock())) };
  }
  const staff = await signedInAs(app, 'SOLARMANUFCT', { brandIds: [brandId] });
  return {
    brandId,
    alphaId,
    twinId,
    staff,
    distributor,
    installer: (name = 'Installer') => partner('SOLARUSER', name),
  };
}

/** The bare rows of a project with these serials. Returns its id. */
export function addProjectRows(app, { serials = [], productId, verified = true, status = 'REGISTERED', ...fields }) {
  const now = app.platform.clock();
  const times = { createdAt: now, updatedAt: now, registeredAt: status === 'CONCEPT' ? null : now };
  const project = { name: 'Roof', source: 'PORTAL', sendToConsumer: false, sendToInstaller: false, status, ...times };
  return app.transaction(async (tx) => {
    const insert = tx.insertInto('projects').values({ ...project, ...fields });
    const { id: projectId } = await insert.returning('id').executeTakeFirstOrThrow();
    for (const serial of serials) {
      const ofProject = { projectId, serialKey: serial.toUpperCase() };
      await tx
        .insertInto('projectPanels')
        .values({ ...ofProject, serial, productId, quantity: 1, verified })
        .execute();
      if (status !== 'REGISTERED') continue;
      await tx
        .insertInto('claimedSerials')
        .values({ ...ofProject, brandId: fields.brandId })
        .execute();
    }
    return projectId;
  });
}
