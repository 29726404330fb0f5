import { join } from 'node:path';
import type { Config } from '../../config.ts';
import type { Log } from '../log.ts';
import { diskStore } from './disk-store.ts';
import type { FileStore } from './file-store.ts';
import { guardStore } from './guard-store.ts';

export async function openFileStore(config: Config, log: Log): Promise<FileStore> {
  return guardStore(diskStore(join(config.DATA_DIR, 'files')), log);
}
