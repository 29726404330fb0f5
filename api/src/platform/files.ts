import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const PUBLIC_FILES_PATH = '/-/files/';

export const publicFilesFolder = (dataDir: string): string => join(dataDir, 'files', 'public');

/** Stores a file that anyone may fetch, and returns its path on the server. The content names it, so it caches for ever. */
export async function savePublicFile(dataDir: string, content: string | Buffer, extension: string): Promise<string> {
  const name = `${createHash('sha256').update(content).digest('hex').slice(0, 32)}.${extension}`;
  await mkdir(publicFilesFolder(dataDir), { recursive: true });
  await writeFile(join(publicFilesFolder(dataDir), name), content);
  return PUBLIC_FILES_PATH + name;
}
