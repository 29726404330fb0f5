import { randomBytes } from 'node:crypto';
import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Config } from '../config.ts';
import type { Job } from './jobs/job.ts';

type Store = Pick<Config, 'DATA_DIR'>;

const pathOf = ({ DATA_DIR }: Store, key: string): string => join(DATA_DIR, 'files', 'private', key.slice(0, 2), key);

/** Stores a file that only a route of ours can hand out, and returns its key. */
export async function savePrivateFile(store: Store, content: Buffer): Promise<string> {
  const key = randomBytes(16).toString('hex');
  await mkdir(dirname(pathOf(store, key)), { recursive: true });
  await writeFile(pathOf(store, key), content, { flush: true });
  return key;
}

export const openPrivateFile = async (store: Store, key: string): Promise<Readable> =>
  (await open(pathOf(store, key))).createReadStream();

/** A job, so that the file goes only once the transaction that dropped its row has committed. */
export const deletePrivateFile: Job<{ key: string }> = {
  name: 'delete-private-file',
  run: ({ config }, { key }) => rm(pathOf(config, key), { force: true }),
};
