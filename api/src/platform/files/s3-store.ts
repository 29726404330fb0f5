import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import type { Config } from '../../config.ts';
import { MEGABYTE } from '../sizes.ts';
import type { FileStore } from './file-store.ts';

/** Files are fetched piece by piece, so that a slow reader or a paused video holds no connection to the store. */
const PIECE_BYTES = 2 * MEGABYTE;

const connect = ({ S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID = '', S3_SECRET_ACCESS_KEY = '' }: Config): S3Client =>
  new S3Client({
    endpoint: S3_ENDPOINT,
    forcePathStyle: Boolean(S3_ENDPOINT),
    region: S3_REGION,
    credentials: { accessKeyId: S3_ACCESS_KEY_ID, secretAccessKey: S3_SECRET_ACCESS_KEY },
    maxAttempts: 2,
    requestHandler: { connectionTimeout: 5000, socketTimeout: 15_000 },
    // Not every compatible store knows Amazon's newer checksums.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });

export function s3Store(config: Config): FileStore {
  const [client, Bucket] = [connect(config), config.S3_BUCKET];

  async function readPiece(Key: string, start: number, end: number): Promise<{ bytes: Buffer; size: number }> {
    const Range = `bytes=${start}-${Math.min(start + PIECE_BYTES - 1, end)}`;
    const { Body, ContentRange } = await client.send(new GetObjectCommand({ Bucket, Key, Range }));
    const bytes = await buffer(Body as Readable);
    return { bytes, size: Number(ContentRange?.split('/')[1] ?? bytes.length) };
  }

  async function* piecesOf(Key: string, first: Buffer, start: number, end: number): AsyncGenerator<Buffer> {
    yield first;
    for (let next = start + PIECE_BYTES; next <= end; next += PIECE_BYTES) {
      yield (await readPiece(Key, next, end)).bytes;
    }
  }

  return {
    async write(Key, content) {
      const Body = Buffer.isBuffer(content) ? content : Readable.from(content, { objectMode: false });
      // Each part under way holds 5 MB.
      await new Upload({ client, params: { Bucket, Key, Body }, queueSize: 1 }).done();
    },
    async open(Key, { start, end } = { start: 0, end: Number.POSITIVE_INFINITY }) {
      try {
        const { bytes, size } = await readPiece(Key, start, end);
        const pieces = piecesOf(Key, bytes, start, Math.min(end, size - 1));
        return { size, stream: Readable.from(pieces, { objectMode: false }) };
      } catch (error) {
        if (error instanceof NoSuchKey) return undefined;
        const isEmpty = error instanceof S3ServiceException && error.name === 'InvalidRange' && start === 0;
        if (isEmpty) return { size: 0, stream: Readable.from([]) };
        throw error;
      }
    },
    async remove(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key }));
    },
    async *list() {
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket })) {
        yield* Contents.flatMap(({ Key }) => Key ?? []);
      }
    },
  };
}
