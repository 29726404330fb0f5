import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { dealerhub, startServer } from '../api/src/testing/cli.ts';

async function expectWorkingIntegration(server, { country, apiKey, distributorID, freePanels }) {
  const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
  const balance = async () => (await (await fetch(`${server.url}/v1/coins`, { headers })).json()).balance;
  const before = await balance();
  const body = JSON.stringify({
    name: 'Harbour Street roof',
    systemSize: 4.05,
    installationDate: new Date().toISOString().slice(0, 10),
    distributorID,
    consumer: { person: { firstname: 'Alex', lastname: 'Example', email: 'alex@example.com' } },
    installationSite: { address: { street: 'Harbour Street', city: 'Springfield', country } },
    panels: freePanels.slice(0, 10).map(({ serialnumber }) => ({ serialnumber })),
  });
  const answer = await fetch(`${server.url}/v1/solar/projects/create-and-register`, { method: 'POST', headers, body });
  const project = await answer.json();
  expect(project).toMatchObject({ status: 'REGISTERED', source: 'THIRD_PARTY' });
  const certificate = await fetch(`${server.url}/v1/solar/projects/${project.id}/certificate`, { headers });
  expect(await certificate.text()).toMatch(/^%PDF/);
  expect((await balance()) - before).toBeCloseTo({ AU: 8.1, DE: 16.2 }[country], 3);
  expect(freePanels.length).toBeGreaterThanOrEqual(100);
}

test('the demo has both brands in twelve countries, and is filled once', { timeout: 300_000 }, async () => {
  const env = { DATA_DIR: await mkdtemp(join(tmpdir(), 'dealerhub-demo-')) };
  onTestFinished(() => rm(env.DATA_DIR, { recursive: true }));
  await (await startServer(env, ['--demo'])).stop();
  const server = await startServer(env, ['--demo']);

  for (const brand of ['kelmora', 'solvane']) {
    expect((await server.get(`/v1/consumer/trader?brand=${brand}&limit=0`)).total).toBe(755);
    const locator = await server.get(`/v1/consumer/locator?brand=${brand}`);
    expect(
      locator.countries
        .map(({ id }) => id)
        .sort()
        .join(),
    ).toBe('AT,AU,CH,DE,ES,FR,GB,IT,JP,NL,PL,US');
    const [store] = (await server.get(`/v1/consumer/trader?brand=${brand}&lat=52.52&lng=13.4&demoReady=true`)).list;
    const [device] = (await server.get(`/v1/consumer/trader/${store.orgunitID}?brand=${brand}`)).demoDevices;
    expect((await fetch(server.url + device.image)).headers.get('content-type')).toContain('image/svg+xml');
  }
  expect(server.output()).toContain(`${server.url}/-/mailbox`);

  const { integrations } = JSON.parse(await readFile(join(env.DATA_DIR, 'demo.json'), 'utf8'));
  expect(integrations.map(({ country }) => country).sort()).toEqual(['AU', 'DE']);
  for (const integration of integrations) await expectWorkingIntegration(server, integration);
  expect((await dealerhub(['check'], env)).code).toBe(0);
  expect(JSON.parse(await readFile(join(env.DATA_DIR, 'demo.json'), 'utf8'))).toHaveProperty('accounts');
});
