import { createHash } from 'node:crypto';
import type { FileStore } from './file-store.ts';

export const PUBLIC_FILES_PATH = '/-/files/';

export const PUBLIC_MEDIA_TYPES = { svg: 'image/svg+xml', webp: 'image/webp' };

export const publicFileName = (baseName: string): string => `public/${baseName}`;

/** Stores a file that anyone may fetch, and returns its path on the server. The content names it, so it caches for ever. */
export async function savePublicFile(
  files: FileStore,
  content: string | Buffer,
  extension: keyof typeof PUBLIC_MEDIA_TYPES,
): Promise<string> {
  const baseName = `${createHash('sha256').update(content).digest('hex').slice(0, 32)}.${extension}`;
  await files.write(publicFileName(baseName), Buffer.from(content));
  return PUBLIC_FILES_PATH + baseName;
}
