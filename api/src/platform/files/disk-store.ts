import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { HOUR_MS } from '../clock.ts';
import type { FileStore } from './file-store.ts';

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Makes the folder's entries survive a power cut. Windows has no such call. */
async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function makeFolder(path: string): Promise<void> {
  const outermost = await mkdir(path, { recursive: true, mode: 0o700 });
  for (let made = path; outermost && made.length >= outermost.length; made = dirname(made)) {
    await syncFolder(dirname(made));
  }
}

/** Removes what killed processes were writing. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const facts = await stat(join(folder, name)).catch(unlessMissing);
    if (facts && facts.mtimeMs < Date.now() - HOUR_MS) await rm(join(folder, name), { force: true });
  }
}

export function diskStore(root: string): FileStore {
  const incoming = join(root, 'incoming');

  async function* namesIn(folder: string): AsyncGenerator<string> {
    for (const entry of (await readdir(join(root, folder), { withFileTypes: true }).catch(unlessMissing)) ?? []) {
      if (entry.isDirectory()) yield* namesIn(`${folder}/${entry.name}`);
      else yield `${folder}/${entry.name}`;
    }
  }

  return {
    async write(name, content) {
      const [draft, path] = [join(incoming, randomUUID()), join(root, name)];
      await makeFolder(incoming);
      await removeAbandoned(incoming);
      try {
        await writeFile(draft, content, { flush: true });
        await makeFolder(dirname(path));
        await rename(draft, path);
      } finally {
        await rm(draft, { force: true });
      }
      await syncFolder(dirname(path));
    },
    async open(name, range) {
      const file = await open(join(root, name)).catch(unlessMissing);
      return file && { size: (await file.stat()).size, stream: file.createReadStream(range) };
    },
    remove: (name) => rm(join(root, name), { force: true }),
    async *list() {
      yield* namesIn('public');
      yield* namesIn('private');
    },
  };
}
