import { PassThrough, type Readable } from 'node:stream';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import { type FileStore, isFileName } from './file-store.ts';

function checkName(name: string): void {
  if (!isFileName(name)) throw new Error(`${JSON.stringify(name)} cannot name a stored file`);
}

/** Keeps stray names from the store, and turns its failures into one problem. What the content throws passes through. */
export function guardStore(store: FileStore, log: Log): FileStore {
  function unavailable(cause: unknown): Problem {
    log.error({ err: cause }, 'The file store failed');
    return new Problem(503, 'file_store_unavailable', 'Files cannot be stored or read just now. Try again later.');
  }
  function fail(cause: unknown): never {
    throw unavailable(cause);
  }
  function guardStream(source: Readable): Readable {
    const guarded = new PassThrough().once('close', () => source.destroy());
    // A failure before anyone reads must not end the process. The reader still gets it.
    guarded.on('error', () => {});
    return source.on('error', (cause) => guarded.destroyed || guarded.destroy(unavailable(cause))).pipe(guarded);
  }

  return {
    async write(name, content) {
      checkName(name);
      let contentError: unknown;
      async function* watch(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
        let isReading = true;
        try {
          for await (const chunk of chunks) {
            isReading = false;
            yield chunk;
            isReading = true;
          }
        } catch (error) {
          // A stream that is destroyed throws its error in at the `yield`.
          if (isReading) contentError = error;
          throw error;
        }
      }
      try {
        await store.write(name, Buffer.isBuffer(content) ? content : watch(content));
      } catch (cause) {
        throw contentError ?? unavailable(cause);
      }
    },
    async open(name, range) {
      checkName(name);
      const file = await store.open(name, range).catch(fail);
      return file && { size: file.size, stream: guardStream(file.stream) };
    },
    async remove(name) {
      checkName(name);
      await store.remove(name).catch(fail);
    },
    async *list() {
      try {
        for await (const name of store.list()) if (isFileName(name)) yield name;
      } catch (cause) {
        fail(cause);
      }
    },
  };
}
