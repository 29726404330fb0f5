import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import type { ByteRange, FileStore, StoredFile } from '../platform/files/file-store.ts';
import { notFound, Problem } from '../platform/problem.ts';

const UNSATISFIABLE = -1;

async function openOrRefuse(files: FileStore, name: string, range?: ByteRange): Promise<StoredFile> {
  const file = await files.open(name, range);
  if (!file) throw notFound('file');
  return file;
}

async function sizeOf(files: FileStore, name: string): Promise<number> {
  const { stream, size } = await openOrRefuse(files, name, { start: 0, end: 0 });
  stream.resume();
  return size;
}

/** The one range that is asked for. Several ranges, other units and a malformed header get the whole file. */
function wantedRange(reply: FastifyReply, size: number): ByteRange | undefined {
  const ranges = parseRange(size, reply.request.headers.range ?? '', { combine: true });
  if (ranges === UNSATISFIABLE) {
    reply.header('content-range', `bytes */${size}`);
    throw new Problem(416, 'range_not_satisfiable', `The file has ${size} bytes.`);
  }
  return Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

/** Answers with a stored file, or with the part of it that a video player asks for. */
export async function sendStoredFile(
  reply: FastifyReply,
  files: FileStore,
  name: string,
  headers: Record<string, string>,
): Promise<FastifyReply> {
  const { method, headers: asked } = reply.request;
  // A stored file never changes, so anything about it will do as its tag.
  const describe = (size: number) =>
    reply.headers({ ...headers, 'accept-ranges': 'bytes', 'content-length': size, etag: `"${size}"` });

  let range: ByteRange | undefined;
  if (method === 'HEAD' || asked.range || asked['if-none-match']) {
    const size = await sizeOf(files, name);
    if (asked['if-none-match']?.includes(`"${size}"`)) return describe(size).status(304).send();
    if (method === 'HEAD') return describe(size).send(Readable.from([]));
    range = wantedRange(reply, size);
  }
  const { stream, size } = await openOrRefuse(files, name, range);
  describe(size);
  if (range) {
    const { start, end } = range;
    reply.status(206).headers({ 'content-range': `bytes ${start}-${end}/${size}`, 'content-length': end - start + 1 });
  }
  return reply.send(stream);
}
