import type { Readable } from 'node:stream';

export type FileContent = Buffer | AsyncIterable<Buffer>;

/** Both ends are included, and lie within the file. */
export interface ByteRange {
  start: number;
  end: number;
}

export interface StoredFile {
  /** Read it to its end or destroy it. */
  stream: Readable;
  /** Of the whole file, whatever the range. */
  size: number;
}

/** Where pictures and documents are kept. The content under a name never changes. */
export interface FileStore {
  /** The file appears whole or not at all, and is durable once this returns. */
  write(name: string, content: FileContent): Promise<void>;
  open(name: string, range?: ByteRange): Promise<StoredFile | undefined>;
  /** Does nothing if there is no such file. */
  remove(name: string): Promise<void>;
  /** Every name, in no particular order. */
  list(): AsyncIterable<string>;
}

export const isFileName = (name: string): boolean => /^(public\/\w{1,64}\.\w{1,8}|private\/\w\w\/\w{1,64})$/.test(name);
