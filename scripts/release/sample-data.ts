import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildApp } from '../../api/src/app.ts';
import type { Terminal } from '../../api/src/cli/command.ts';
import { carryOut } from '../../api/src/cli/commands.ts';
import { ensureDemo } from '../../api/src/demo/demo.ts';
import type { DemoAccount } from '../../api/src/demo/seed-accounts.ts';
import { packagePath } from '../../api/src/platform/package-files.ts';
import type { Platform } from '../../api/src/platform/platform.ts';

const silent: Terminal = { print() {}, progress() {} };

/** Fills some of the tables that the demo leaves empty. */
async function useCommands(platform: Platform): Promise<void> {
  const folder = platform.config.DATA_DIR;
  await writeFile(join(folder, 'DE.txt'), 'DE\t99999\tMusterstadt\t\t\t\t\t\t\t51.1\t10.2\t4\n');
  for (const order of [
    { name: 'import postcodes', args: { sources: ['DE.txt'], folder } },
    { name: 'import stores', args: { file: packagePath('examples/stores.csv') } },
    { name: 'create-admin', args: { email: 'second.admin@demo.example' } },
  ]) {
    await carryOut(platform, order, silent);
  }
}

/** No job runs here, so what these requests queue stays queued, and none of their addresses is called. */
async function useApi(platform: Platform, { username, password }: DemoAccount): Promise<void> {
  const app = await buildApp(platform);
  const headers: Record<string, string> = {};
  async function send(method: 'GET' | 'POST', url: string, body?: object): Promise<Record<string, string>> {
    const type = Buffer.isBuffer(body) && { 'content-type': 'application/octet-stream' };
    const response = await app.inject({ method, url, body, headers: { ...headers, ...type } });
    if (response.statusCode >= 400) throw new Error(`${method} ${url}: ${response.body}`);
    return response.body ? response.json() : {};
  }

  headers.authorization = `Bearer ${(await send('POST', '/v1/auth/login', { username, password })).accessToken}`;
  await app.inject().post('/v1/auth/login').body({ username: 'nobody@demo.example', password: 'wrong' });
  const url = 'https://crm.example/dealers';
  const webhook = await send('POST', '/v1/webhooks', { name: 'Sample', url, events: ['lead.created'] });
  await send('POST', `/v1/webhooks/${webhook.id}/test`);
  await send('POST', '/v1/saved-imports', { name: 'Sample', url, frequency: 'DAILY', hour: 5 });
  await send('POST', '/v1/locators/previews', { countries: ['AT'] });
  const file = await send('POST', '/v1/store-files?name=sample.csv', Buffer.from('name,city\nSample Shop,Berlin\n'));
  await send('POST', '/v1/store-imports', { fileID: file.id, country: 'DE' });
  await send('GET', '/v1/stores');
  await app.close();
}

/** The demo, and a little use of it. Returns a system administrator's sign-in. */
export async function fillWithSampleData(platform: Platform): Promise<{ username: string; password: string }> {
  await ensureDemo(platform, silent);
  const demo: { accounts: DemoAccount[] } = JSON.parse(
    await readFile(join(platform.config.DATA_DIR, 'demo.json'), 'utf8'),
  );
  const account = demo.accounts.find(({ role }) => role === 'SYSADMIN');
  if (!account) throw new Error('The demo has no system administrator');
  await useCommands(platform);
  await useApi(platform, account);
  return { username: account.username, password: account.password };
}
