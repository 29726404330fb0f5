import { expect } from 'vitest';
import { signedInAs } from './users.ts';

/** A member of a store list's staff, with ways to import through the API. */
export async function importerOf(list) {
  const client = await signedInAs(list, 'COMGROUP', { brandIds: [list.brand.id] });

  async function upload(content, name = 'stores.csv') {
    const bytes = Buffer.from(Array.isArray(content) ? content.join('\n') : content);
    const { status, body } = await client.post('/v1/store-files', bytes, { name });
    expect(status, body.detail).toBe(201);
    return body;
  }

  async function start(content, options = {}) {
    const fileID = (await upload(content)).id;
    const { status, body } = await client.post('/v1/store-imports', { fileID, country: 'DE', ...options });
    expect(status, body.detail).toBe(202);
    return body;
  }

  /** Lets the jobs run, and returns the run as it has ended. */
  async function finished({ id }) {
    await list.runJobs();
    return (await client.get(`/v1/store-imports/${id}`)).body;
  }

  return { ...client, upload, start, finished, import: async (...args) => finished(await start(...args)) };
}

export const HEADER = 'id,name,street,city';
export const rows = (length) => Array.from({ length }, (_, n) => `${n},Store ${n},Weg ${n},Berlin`);
