import { afterAll, beforeAll, expect, test } from 'vitest';
import { MEGABYTE } from '../../platform/sizes.ts';
import { type Installation, openInstallation } from '../../testing/installation.ts';
import { PDF_FILE } from '../../testing/projects.ts';
import { signedInAs } from '../../testing/users.ts';

let app: Installation;
beforeAll(async () => {
  app = await openInstallation();
});
afterAll(() => app.close());

async function newTicket(client) {
  const { body } = await client.post('/v1/support-tickets', { subject: 'Help', question: 'Please' });
  return `/v1/support-tickets/${body.id}/files`;
}

test.each([
  ['Invoice.PDF', 'Invoice.PDF'],
  ['invoice.bat', 'invoice.bat.pdf'],
  ['..\\../invoice', '.._.._invoice.pdf'],
  ['a\u202Eb.pdf', 'a_b.pdf'],
])('a PDF named %j is handed out as %j', async (name, expected) => {
  const consumer = await signedInAs(app, 'CUSTOMER');
  const files = await newTicket(consumer);
  const { fileID } = (await consumer.post(files, PDF_FILE, { name })).body;
  expect((await consumer.get(`${files}/${fileID}`)).headers['content-disposition']).toContain(expected);
});

test("a consumer's files have a limit in all, since anyone can open such an account", async () => {
  for (const [role, code] of [
    ['CUSTOMER', 'storage_full'],
    ['KAM', undefined],
  ]) {
    const client = await signedInAs(app, role);
    const { fileID } = (await client.post(await newTicket(client), PDF_FILE, { name: 'a.pdf' })).body;
    await app.db
      .updateTable('attachments')
      .set({ size: 250 * MEGABYTE })
      .where('id', '=', fileID)
      .execute();
    expect((await client.post(await newTicket(client), PDF_FILE, { name: 'b.pdf' })).body.code).toBe(code);
  }
});
