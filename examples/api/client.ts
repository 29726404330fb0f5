// A typed client. In your own project, install openapi-fetch, and make the types from your server:
//   npx openapi-typescript https://HOST/openapi.yaml --default-non-nullable=false -o openapi.generated.ts
import { setTimeout as sleep } from 'node:timers/promises';
import createClient, { type Client } from 'openapi-fetch';
import type { components, paths } from '../../openapi.generated.ts';

export type Schemas = components['schemas'];
export type ProjectForm =
  paths['/v1/solar/projects/create-and-register']['post']['requestBody']['content']['application/json'];

const MOST_ATTEMPTS = 5;

/** Decide by `problem.code`: the texts are for people, and may change. */
export class Refusal extends Error {
  readonly problem: Schemas['Problem'];

  constructor(problem: Schemas['Problem']) {
    const faults = (problem.errors ?? []).map(({ pointer, detail }) => `\n  ${pointer}: ${detail}`);
    super(`${problem.code}: ${problem.detail}${faults.join('')}`);
    this.problem = problem;
  }
}

/** After a 429 nothing has happened. After a lost answer it may have, so only a harmless repeat is made. */
async function fetchPatiently(request: Request): Promise<Response> {
  const isRepeatable = request.method === 'GET' || request.headers.has('idempotency-key');
  for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt++) {
    const response = await fetch(request.clone()).catch((error) => {
      if (!isRepeatable) throw error;
    });
    if (response && response.status !== 429 && !(isRepeatable && response.status >= 500)) return response;
    await response?.body?.cancel();
    await sleep(1000 * Number(response?.headers.get('retry-after') ?? 2 ** (attempt - 1)));
  }
  return fetch(request);
}

/** Every route of the API, with its parameters and answer typed. A refused request throws a `Refusal`. */
export function connect(baseUrl: string, apiKey: string): Client<paths> {
  const headers = { authorization: `Bearer ${apiKey}` };
  const client = createClient<paths>({ baseUrl, headers, fetch: fetchPatiently });
  client.use({
    async onResponse({ response }) {
      if (response.ok) return;
      const isProblem = response.headers.get('content-type')?.startsWith('application/problem+json');
      throw isProblem
        ? new Refusal((await response.json()) as Schemas['Problem'])
        : new Error(`HTTP ${response.status}`);
    },
  });
  return client;
}
