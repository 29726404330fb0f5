import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import type { Selectable } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { brandInReach } from '../../core/scope.ts';
import { DAY_MS, later } from '../../platform/clock.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { readStoreFile } from '../store-import/read-store-file.ts';
import type { StoreFileResource } from './schemas.ts';
import { surveyFile } from './survey-file.ts';

export const FILE_DAYS = 7;

type KeptFile = Selectable<Tables['storeFiles']>;

export const describeFile = ({ id, name, url, size, expiresAt, survey }: KeptFile): StoreFileResource => ({
  id,
  name,
  url,
  size,
  expiresAt: expiresAt.toISOString(),
  ...survey,
});

/** Keeps a readable store list in the database, where every server and worker finds it. */
export async function keepFile(
  { db, clock }: Platform,
  origin: Pick<KeptFile, 'brandId' | 'name' | 'url'>,
  bytes: Buffer,
): Promise<KeptFile> {
  const survey = JSON.stringify(surveyFile(await readStoreFile(bytes)));
  const packed = await promisify(gzip)(bytes);
  return inTransaction(db, async (tx) => {
    const file = await tx
      .insertInto('storeFiles')
      .values({ ...origin, survey, size: bytes.length, expiresAt: later(clock(), FILE_DAYS * DAY_MS) })
      .returningAll()
      .executeTakeFirstOrThrow();
    for (let position = 0; position < packed.length; position += MEGABYTE) {
      const content = packed.subarray(position, position + MEGABYTE);
      await tx.insertInto('storeFileParts').values({ fileId: file.id, position, content }).execute();
    }
    return file;
  });
}

export async function getFile(db: Db, actor: Actor, id: number, now: Date): Promise<KeptFile> {
  const files = db.selectFrom('storeFiles').selectAll().where(brandInReach(actor, 'brandId'));
  const file = await files.where('id', '=', id).where('expiresAt', '>', now).executeTakeFirst();
  if (!file) throw notFound('file');
  return file;
}

export async function loadContent(db: Db, fileId: number): Promise<Buffer> {
  const parts = db.selectFrom('storeFileParts').select('content').where('fileId', '=', fileId).orderBy('position');
  return promisify(gunzip)(Buffer.concat((await parts.execute()).map(({ content }) => content)));
}
