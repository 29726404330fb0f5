import { randomBytes } from 'node:crypto';
import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Config } from '../config.ts';
import type { Job } from './jobs/job.ts';

type Store = Pick<Config, 'DATA_DIR'>;

export const privateFilesFolder = ({ DATA_DIR }: Store): string => join(DATA_DIR, 'files', 'private');

/** Within `privateFilesFolder`. */
export const privateFileName = (key: string): string => `${key.slice(0, 2)}/${key}`;

const pathOf = (store: Store, key: string): string => join(privateFilesFolder(store), privateFileName(key));

export const newFileKey = (): string => randomBytes(16).toString('hex');

/** Chunks are written as they come. If they fail, nothing stays behind. */
export async function writePrivateFile(
  store: Store,
  key: string,
  content: Buffer | AsyncIterable<Buffer>,
): Promise<void> {
  const path = pathOf(store, key);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(path, content, { flush: true });
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** Stores a file that only a route of ours can hand out, and returns its key. */
export async function savePrivateFile(store: Store, content: Buffer): Promise<string> {
  const key = newFileKey();
  await writePrivateFile(store, key, content);
  return key;
}

export const openPrivateFile = async (store: Store, key: string): Promise<Readable> =>
  (await open(pathOf(store, key))).createReadStream();

/** A job, so that the file goes only once the transaction that dropped its row has committed. */
export const deletePrivateFile: Job<{ key: string }> = {
  name: 'delete-private-file',
  run: ({ config }, { key }) => rm(pathOf(config, key), { force: true }),
};
