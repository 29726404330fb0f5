import { fileTypeFromBuffer } from 'file-type';
import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { LONGEST_UPLOAD_MS } from '../../../http/streamed-uploads.ts';
import { later } from '../../../platform/clock.ts';
import { inTransaction, type Tx } from '../../../platform/database/db.ts';
import { deletePrivateFile, newFileKey, privateFileName } from '../../../platform/files/private-files.ts';
import { enqueue } from '../../../platform/jobs/job.ts';
import type { Platform } from '../../../platform/platform.ts';
import { Problem } from '../../../platform/problem.ts';
import { MEGABYTE } from '../../../platform/sizes.ts';
import { checkOpen, lockContest, ofKind } from '../find-contests.ts';
import { fileLinker } from './file-links.ts';
import type { EntryFile } from './schemas.ts';
import { withoutPosition } from './without-position.ts';

export const LARGEST_FILE = 300 * MEGABYTE;
const FORMATS = ['jpg', 'png', 'webp', 'avif', 'heic', 'mp4', 'm4v', 'mov', 'webm'];
/** Enough to get past the metadata in front of a picture. */
const TELLTALE_BYTES = MEGABYTE;
const MOST_ARRIVING = 4;
const MOST_WAITING = 6;

/** Deletes the rows of `contest_files` that meet the condition, and their files. */
export async function discardFiles(tx: Tx, condition: RawBuilder<boolean>): Promise<void> {
  for (const { fileKey } of await tx.deleteFrom('contestFiles').where(condition).returning('fileKey').execute()) {
    await enqueue(tx, deletePrivateFile, { key: fileKey });
  }
}

/** The row comes before the file, so that uploads side by side are counted and a killed server's can be found. */
async function reserve(tx: Tx, actor: Actor, contestId: number, name: string, now: Date) {
  const contest = ofKind('AWARD', await lockContest(tx, actor, contestId, now));
  checkOpen(contest);
  const { userId } = actor;
  const unused = await tx
    .selectFrom('contestFiles')
    .select(['id', 'size', 'createdAt'])
    .where((where) => where.and({ contestId, userId }))
    .where('entryId', 'is', null)
    .orderBy('id', 'desc')
    .execute();
  const arriving = unused.filter(({ size, createdAt }) => size === null && later(createdAt, LONGEST_UPLOAD_MS) > now);
  if (arriving.length >= MOST_ARRIVING) {
    throw new Problem(409, 'too_many_uploads', `At most ${MOST_ARRIVING} files can be sent at a time.`);
  }
  const oldest = unused.filter(({ size }) => size !== null).slice(MOST_WAITING - 1);
  await discardFiles(tx, sql`id = any(${oldest.map(({ id }) => id)}::int[])`);

  const file = { contestId, userId, name, fileKey: newFileKey(), createdAt: now };
  const { id } = await tx.insertInto('contestFiles').values(file).returning('id').executeTakeFirstOrThrow();
  return { contest, id, fileKey: file.fileKey };
}

async function mediaTypeOf(start: Buffer[]): Promise<string> {
  const format = await fileTypeFromBuffer(Buffer.concat(start)).catch(() => undefined);
  if (format && FORMATS.includes(format.ext)) return format.mime;
  const detail = 'The file must be a photo (JPEG, PNG, WebP, AVIF, HEIC) or a video (MP4, MOV, WebM).';
  throw new Problem(422, 'unsupported_file', detail);
}

/** Passes the chunks on and fills in `facts`. It throws as soon as their start shows the wrong kind of file. */
async function* inspect(chunks: AsyncIterable<Buffer>, facts: { mediaType: string; size: number }) {
  const start: Buffer[] = [];
  for await (const chunk of chunks) {
    facts.size += chunk.length;
    if (!facts.mediaType) start.push(chunk);
    if (facts.size >= TELLTALE_BYTES) facts.mediaType ||= await mediaTypeOf(start);
    yield chunk;
  }
  facts.mediaType ||= await mediaTypeOf(start);
}

/** Stores a photo or video for an entry that is yet to be made. No transaction is open while it arrives. */
export async function receiveFile(
  { db, files, clock }: Platform,
  actor: Actor,
  contestId: number,
  { name, chunks }: { name: string; chunks: AsyncIterable<Buffer> },
): Promise<EntryFile> {
  const { contest, id, fileKey } = await inTransaction(db, (tx) => reserve(tx, actor, contestId, name, clock()));
  const facts = { mediaType: '', size: 0 };
  try {
    await files.write(privateFileName(fileKey), inspect(withoutPosition(chunks), facts));
  } catch (error) {
    await db.deleteFrom('contestFiles').where('id', '=', id).execute();
    throw error;
  }
  await db.updateTable('contestFiles').set(facts).where('id', '=', id).execute();
  const linkTo = await fileLinker(db, contest, clock());
  return { fileID: id, name, format: facts.mediaType, size: facts.size, url: linkTo(id) };
}
