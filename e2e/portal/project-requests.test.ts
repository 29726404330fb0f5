import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { apiAs } from './support/demo.ts';
import {
  button,
  dialog,
  expectAccessible,
  field,
  heading,
  link,
  openPortal,
  PHONE,
  rows,
  settled,
  textOf,
} from './support/portal.ts';

const unique = () => randomUUID().slice(0, 8).toUpperCase();

/** A complete form like that of one of the caller's projects, with serials that no delivery has. */
async function formLike(api, query, serials) {
  const { list } = await api.get(`/v1/solar/projects?brand=solvane&status=REGISTERED&limit=100${query}`);
  const { panelGroups, distributor, installationDate, installationSite } = await api.get(
    `/v1/solar/projects/${list[0].id}`,
  );
  return {
    name: `Roof ${unique()}`,
    systemSize: 1,
    installationDate,
    distributorID: distributor.id,
    consumer: { person: { lastname: 'Example' } },
    installationSite: { address: installationSite.address },
    panels: serials.map((serialnumber) => ({ serialnumber, productID: panelGroups[0].productID })),
  };
}

test('an installer asks for changes and disputes a serial, and a reviewer decides', async () => {
  const [installer, staff] = [apiAs('SOLARADMIN'), apiAs('SOLARMANUFCT')];
  const [broken, spare, contested] = [unique(), unique(), unique()];
  const register = '/v1/solar/projects/create-and-register?brand=solvane';
  const project = await installer.post(register, await formLike(installer, '', [broken, unique()]));
  const { list } = await staff.get('/v1/solar/projects?brand=solvane&status=REGISTERED&limit=100');
  const rival = list.find((own) => own.installer.id !== project.installer.id).installer;
  const rivalForm = await formLike(staff, `&installerID=${rival.id}`, [contested, unique()]);
  const holder = await staff.post(register, { ...rivalForm, installerID: rival.id });
  const draft = await installer.post('/v1/solar/projects?brand=solvane', await formLike(installer, '', [contested]));

  const phone = await openPortal('SOLARADMIN', `/registration/${project.id}`, PHONE);
  async function start(kind) {
    // A section that loads late can push the button off the screen, which hides its menu.
    await settled(phone);
    await button(phone, 'Request a change').click();
    await phone.getByRole('menuitem', { name: kind }).click();
    await field(dialog(phone), 'Reason').fill(`Because of ${project.name}`);
  }
  await start('Panel replacement');
  await field(dialog(phone), 'Registered serial number').fill(broken);
  await field(dialog(phone), 'New serial number').fill(contested);
  await button(dialog(phone), 'Send request').click();
  await textOf(dialog(phone)).toContain('This serial number is already registered.');
  await expectAccessible(phone, 'replacement dialog', '[role=dialog]');
  await field(dialog(phone), 'New serial number').fill(spare);
  await button(dialog(phone), 'Send request').click();
  await button(phone, 'Withdraw').waitFor();
  const file = { name: 'damage.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await phone.locator('input[type=file]').first().setInputFiles(file);
  const request = `/v1/solar/project-requests/${phone.url().split('/').at(-1)}`;
  await expect.poll(async () => (await installer.get(request)).files).toHaveLength(1);
  await settled(phone);

  await link(phone, project.name).click();
  await phone.waitForURL(/registration/);
  await start('Change of owner');
  await button(dialog(phone), 'Next').click();
  await field(dialog(phone), 'Last name').fill('Newcomer');
  await field(dialog(phone), 'Last name').press('Enter');
  await textOf(phone.locator('main')).toContain('Newcomer');
  await button(phone, 'Withdraw').click();
  await button(dialog(phone), 'Withdraw').click();
  await textOf(phone.locator('main')).toContain('Withdrawn');

  await phone.goto(new URL(`/portal/registration/${draft.id}`, phone.url()).href);
  await button(phone, 'Dispute').click();
  await field(dialog(phone), 'Reason').fill(`Not in ${project.name}, but in this one`);
  await button(dialog(phone), 'Send request').click();
  await textOf(phone.locator('main')).toContain('Disputed serial numbers: 1');
  await textOf(phone.locator('main')).not.toContain(rival.name);

  const desk = await openPortal('BACKOFFICEREV', `/project-requests?brand=solvane&q=${project.name.slice(5)}`);
  await link(rows(desk), 'Panel replacement').click();
  await textOf(desk.locator('main')).toContain('damage.pdf');
  await button(desk, 'Approve').click();
  await button(dialog(desk), 'Approve').click();
  await textOf(desk.getByRole('note')).toContain('Approved');
  const panels = await installer.get(`/v1/solar/projects/${project.id}/panels`);
  expect(panels.list.map(({ serialnumber }) => serialnumber)).toContain(spare);

  await desk.goBack();
  await link(rows(desk), 'Serial dispute').click();
  await heading(desk, 'Project that registered them').waitFor();
  await textOf(desk.locator('main')).toContain(rival.name);
  await expectAccessible(desk, 'dispute', 'main');
  await button(desk, 'Uphold').click();
  await dialog(desk).getByRole('checkbox', { name: holder.name }).check();
  await button(dialog(desk), 'Uphold').click();
  await textOf(desk.locator('main')).toContain('Reversed');
  expect((await installer.get(`/v1/solar/projects/${draft.id}`)).status).toBe('REGISTERED');
});

test("an installer corrects a customer, and is sent to the request for another owner's name", async () => {
  const installer = apiAs('SOLARADMIN');
  const form = await formLike(installer, '', [unique()]);
  const { id } = await installer.post('/v1/solar/projects/create-and-register?brand=solvane', form);
  const page = await openPortal('SOLARADMIN', `/registration/${id}`, { ...PHONE, expectedErrors: /409/ });
  await button(page, 'Edit customer').click();
  await field(dialog(page), 'Last name').fill('Newcomer');
  await button(dialog(page), 'Save').click();
  await textOf(dialog(page)).toContain('request a change of owner');

  await field(dialog(page), 'Last name').fill('Exemple');
  await button(dialog(page), 'More details').click();
  await field(dialog(page), 'Work phone').fill('030 23125001');
  await button(dialog(page), 'Save').click();
  await textOf(page.getByRole('main')).toMatch(/Exemple.*030 23125001/);
});
