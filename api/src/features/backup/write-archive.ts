import { createHash, randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import { Problem } from '../../platform/problem.ts';
import { headingOf, SUMMARY, type Summary } from './format.ts';

export interface Archive {
  addText(name: string, text: string): Promise<void>;
  addStream(name: string, size: number, content: AsyncIterable<Buffer> | Buffer[]): Promise<void>;
}

export type Counts = Omit<Summary, 'sha256'>;

const cannotWrite = (file: string, reason: string): Problem =>
  new Problem(400, 'cannot_write', `${file} cannot be written: ${reason}.`);

/** Ends the entries that `fill` adds with their summary. The file gets its name only once it is whole and on disk. */
export async function writeArchive(file: string, fill: (archive: Archive) => Promise<Counts>): Promise<Counts> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) throw cannotWrite(file, 'it is a folder or a device');

  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const tar = pack();
  const hash = createHash('sha256');
  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  const written = pipeline(tar, createGzip(), output).catch((error: NodeJS.ErrnoException) => error);

  const addStream: Archive['addStream'] = (name, size, content) =>
    pipeline(
      async function* () {
        hash.update(headingOf(name, size));
        for await (const chunk of content) {
          hash.update(chunk);
          yield chunk;
        }
      },
      tar.entry({ name, size, mode: 0o600 }) as unknown as NodeJS.WritableStream,
    );
  function addText(name: string, text: string): Promise<void> {
    const bytes = Buffer.from(text);
    return addStream(name, bytes.length, [bytes]);
  }

  try {
    const counts = await fill({ addText, addStream });
    await addText(SUMMARY, JSON.stringify({ ...counts, sha256: hash.copy().digest('hex') }, null, 2));
    tar.finalize();
    const failure = await written;
    if (failure) throw failure;
    await rename(draft, file);
    return counts;
  } catch (error) {
    // Read before the streams are torn down, which hands one's error to all.
    const diskError: NodeJS.ErrnoException | null = output.errored;
    tar.destroy();
    await written;
    await rm(draft, { force: true }).catch(() => {});
    throw diskError?.syscall ? cannotWrite(file, diskError.message.replace(/,.*/s, '')) : error;
  }
}
