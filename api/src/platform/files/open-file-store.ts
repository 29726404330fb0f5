import { join } from 'node:path';
import type { Config } from '../../config.ts';
import type { Log } from '../log.ts';
import { diskStore } from './disk-store.ts';
import type { FileStore } from './file-store.ts';
import { guardStore } from './guard-store.ts';

export async function openFileStore(config: Config, log: Log): Promise<FileStore> {
  if (!config.S3_BUCKET) return guardStore(diskStore(join(config.DATA_DIR, 'files')), log);
  // Amazon's library is large, so only those who use it load it.
  const { s3Store } = await import('./s3-store.ts');
  return guardStore(s3Store(config), log);
}
