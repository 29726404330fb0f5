import { randomBytes } from 'node:crypto';
import type { Readable } from 'node:stream';
import { HOUR_MS, later, MINUTE_MS } from '../clock.ts';
import { inTransaction, type Tx } from '../database/db.ts';
import { dequeue, enqueue, type Job } from '../jobs/job.ts';
import type { Platform } from '../platform.ts';
import { notFound, Problem } from '../problem.ts';
import type { FileStore } from './file-store.ts';
import { mayDeleteFiles } from './without-deletions.ts';

export const privateFileName = (key: string): string => `private/${key.slice(0, 2)}/${key}`;

export const newFileKey = (): string => randomBytes(16).toString('hex');

/** A job, so that the file goes only once the transaction that dropped its row has committed. */
export const deletePrivateFile: Job<{ key: string }> = {
  name: 'delete-private-file',
  async run({ db, files }, { key }) {
    if (await mayDeleteFiles(db)) await files.remove(privateFileName(key));
    else await enqueue(db, deletePrivateFile, { key }, undefined, later(new Date(), MINUTE_MS));
  },
};

/** Stores a file that only a route of ours can hand out, and returns its key. */
export async function savePrivateFile(files: FileStore, content: Buffer): Promise<string> {
  const key = newFileKey();
  await files.write(privateFileName(key), content);
  return key;
}

/**
 * Stores a file and then lets `record` write its row, so that no transaction waits for the store. The file's deletion is
 * queued first and called off with the row, so that not even a killed server leaves a file that nothing names.
 */
export async function withPrivateFile<Result>(
  { db, files }: Pick<Platform, 'db' | 'files'>,
  content: Buffer,
  record: (tx: Tx, key: string) => Promise<Result>,
  transact = (work: (tx: Tx) => Promise<Result>): Promise<Result> => inTransaction(db, work),
): Promise<Result> {
  const key = newFileKey();
  await enqueue(db, deletePrivateFile, { key }, key, later(new Date(), HOUR_MS));
  await files.write(privateFileName(key), content);
  return transact(async (tx) => {
    await dequeue(tx, deletePrivateFile, key);
    return record(tx, key);
  }).catch(async (error) => {
    // After any error but a refusal, the transaction may have committed.
    if (error instanceof Problem && error.status < 500) await enqueue(db, deletePrivateFile, { key }, key);
    throw error;
  });
}

export async function openPrivateFile(files: FileStore, key: string): Promise<Readable> {
  const file = await files.open(privateFileName(key));
  if (!file) throw notFound('file');
  return file.stream;
}
