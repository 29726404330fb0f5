import { expect } from 'vitest';
import { acting, loadIdentity } from '../core/actor.ts';
import { createProduct } from '../features/catalog/write-catalog.ts';
import { saveDeliveredPanels } from '../features/deliveries/write-deliveries.ts';
import { createDistributor } from '../features/distributors/write-distributors.ts';
import { createProject } from '../features/projects/create-project.ts';
import { projectForm } from '../features/projects/schemas.ts';
import { addPartner, addUser, signedInAs, unique } from './users.ts';

const worlds = new WeakMap();

async function makeWorld(installation) {
  const { brand, platform } = installation;
  const ids = await installation.transaction(async (tx) => ({
    alphaId: await createProduct(tx, brand.id, {
      name: 'Alpha 400',
      family: 'Alpha',
      watts: 400,
      ean: '4006381333931',
    }),
    twinPeakId: await createProduct(tx, brand.id, { name: 'TwinPeak 4 250', family: 'TwinPeak', watts: 250 }),
    distributorId: await createDistributor(
      tx,
      brand.id,
      { name: 'Test wholesale', countries: ['AU', 'DE'] },
      platform.clock(),
    ),
  }));
  const { id } = await addUser(installation, 'SYSADMIN');
  return { ...ids, staff: acting(await loadIdentity(installation.db, id), 'projects.manage') };
}

/** Two models (`alphaId`, 400 W; `twinPeakId`, 250 W), a distributor and a staff actor, made once for an installation. */
export function solarWorld(installation) {
  if (!worlds.has(installation)) worlds.set(installation, makeWorld(installation));
  return worlds.get(installation);
}

/** New panels that a delivery has, as requests for a form's `panels`. Alpha, unless `productId` says otherwise. */
export async function deliver(installation, count, fields = {}) {
  const { alphaId, distributorId } = await solarWorld(installation);
  const prefix = unique('SN');
  const panels = Array.from({ length: count }, (_, n) => ({
    serial: `${prefix}-${n}`,
    productId: alphaId,
    distributorId,
    ...fields,
  }));
  await installation.transaction((tx) =>
    saveDeliveredPanels(tx, installation.brand.id, panels, installation.platform.clock()),
  );
  return panels.map(({ serial }) => ({ serialnumber: serial }));
}

/** A complete form, with ten new Alpha panels (4 kWp) unless it is given others, installed today. */
export async function completeForm(installation, fields = {}) {
  return {
    name: unique('Roof'),
    systemSize: 4,
    installationPlace: 'ROOFTOP',
    installationType: 'RESIDENTIAL',
    installationDate: installation.platform.clock().toISOString().slice(0, 10),
    distributorID: (await solarWorld(installation)).distributorId,
    consumer: { person: { firstname: 'Alex', lastname: 'Example', email: `${unique('owner')}@example.com` } },
    installationSite: {
      address: { street: unique('Street '), nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE' },
    },
    panels: fields.panels ?? (await deliver(installation, 10)),
    ...fields,
  };
}

/** A registered project of the installer, or a draft, as staff would enter it. */
export async function addProject(installation, installerID, { register = true, ...fields } = {}) {
  const form = projectForm.parse(await completeForm(installation, { installerID, ...fields }));
  const { staff } = await solarWorld(installation);
  const intent = { brandId: installation.brand.id, register };
  return installation.transaction((tx) => createProject(tx, staff, intent, form, installation.platform.clock()));
}

/** A signed-in administrator of a new installer. `register(fields)` gives the project, and expects success. */
export async function newInstaller(installation, partnerFields = {}) {
  const partnerId = await addPartner(installation, partnerFields);
  const client = await signedInAs(installation, 'SOLARADMIN', { partnerId });
  async function register(fields) {
    const { status, body } = await client.post(
      '/v1/solar/projects/create-and-register',
      await completeForm(installation, fields),
    );
    expect(status, JSON.stringify(body)).toBe(201);
    return body;
  }
  return { ...client, partnerId, register };
}

export const PDF_FILE = Buffer.from('%PDF-1.4\n%%EOF\n');
