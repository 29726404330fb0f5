import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Job } from '../jobs/job.ts';
import { notFound } from '../problem.ts';
import type { FileStore } from './file-store.ts';

export const privateFileName = (key: string): string => `private/${key.slice(0, 2)}/${key}`;

export const newFileKey = (): string => randomBytes(16).toString('hex');

/** Stores a file that only a route of ours can hand out, and returns its key. */
export async function savePrivateFile(files: FileStore, content: Buffer): Promise<string> {
  const key = newFileKey();
  await files.write(privateFileName(key), content);
  return key;
}

export async function openPrivateFile(files: FileStore, key: string): Promise<Readable> {
  const file = await files.open(privateFileName(key));
  if (!file) throw notFound('file');
  return file.stream;
}

/** A job, so that the file goes only once the transaction that dropped its row has committed. */
export const deletePrivateFile: Job<{ key: string }> = {
  name: 'delete-private-file',
  run: ({ files }, { key }) => files.remove(privateFileName(key)),
};
