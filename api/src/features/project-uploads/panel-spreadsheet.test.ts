import { afterAll, beforeAll, expect, test } from 'vitest';
import { LANGUAGES } from '../../core/languages.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { addProject, deliver, newInstaller, solarWorld } from '../../testing/projects.ts';

let app: Installation;
let installer: Awaited<ReturnType<typeof newInstaller>>;
beforeAll(async () => {
  app = await openInstallation();
  installer = await newInstaller(app);
});
afterAll(() => app.close());

async function newDraft(register = false) {
  const { id } = await addProject(app, installer.partnerId, register ? {} : { register, panels: [] });
  return {
    send: async (file, query) =>
      (await installer.post(`/v1/solar/projects/${id}/panel-spreadsheet`, Buffer.from(file), query)).body,
    panelCount: async () => (await installer.get(`/v1/solar/projects/${id}`)).body.panelCount,
  };
}
const codes = (remarks) => remarks.map(({ row, code }) => [row, code]);

test('a dry run reports each row and stores nothing; the import adds the good rows once', async () => {
  const draft = await newDraft();
  const [{ serialnumber }] = await deliver(app, 1);
  await deliver(app, 3, { palletNumber: 'P-7' });
  const file = `Our roof\nSeriennummer;Modell;Palette\n${serialnumber};;\n\n ab12;Alpha 400;\nAB12;Alpha 400;
00123;Alpha 400;\n6.93217E+12;Alpha 400;\nX1;;\nX2;Omega;\n;;P-7\n;;P-8\n;Alpha 400;`;

  const preview = await draft.send(file, { dryRun: true });
  expect(preview).toMatchObject({ created: 4, panelCount: 6 });
  expect(codes(preview.rejected)).toEqual([
    [6, 'duplicate'],
    [8, 'digits_lost'],
    [9, 'needs_model'],
    [10, 'unknown_model'],
    [12, 'not_delivered'],
    [13, 'missing_panels'],
  ]);
  expect(preview.rejected[0].reason).toBe('Seriennummer "AB12": Row 5 has the same.');
  expect(preview.results.find(({ rowNr }) => rowNr === 7).serialnumber).toBe('00123');
  expect(await draft.panelCount()).toBe(0);

  expect(await draft.send(file)).toEqual(preview);
  expect(await draft.send(file)).toMatchObject({ created: 0, unchanged: 4 });
  expect(await draft.panelCount()).toBe(6);
});

test('it takes 20,000 rows of a chosen model, and no more', async () => {
  const draft = await newDraft();
  const productID = (await solarWorld(app)).alphaId;
  const file = `Serial\n${Array.from({ length: 20_000 }, (_, n) => `L${n}`).join('\n')}`;
  expect((await draft.send(`${file}\nL-last`, { productID })).code).toBe('file_too_large');
  expect((await draft.send(file, { productID })).created).toBe(20_000);
  expect(await draft.panelCount()).toBe(20_000);
});

test('a list without a header, and a registered project, are refused', async () => {
  expect((await (await newDraft()).send('A1\nA2')).code).toBe('no_panel_column');
  expect((await (await newDraft(true)).send('Serial\nA1')).code).toBe('project_registered');
});

test('all columns of the template are known, in every language', async () => {
  const draft = await newDraft();
  for (const language of LANGUAGES) {
    const { bytes } = await installer.get('/v1/solar/panel-spreadsheet/template', { language });
    const { columns, headers } = await draft.send(bytes, { dryRun: true });
    expect(columns.map(({ column }) => column)).toEqual(headers);
  }
});
