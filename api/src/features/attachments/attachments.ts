import { fileTypeFromBuffer } from 'file-type';
import type { Generated } from 'kysely';
import { z } from 'zod';
import { id, instant } from '../../http/fields.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { FileStore } from '../../platform/files/file-store.ts';
import { fittingName } from '../../platform/files/fitting-name.ts';
import { deletePrivateFile, savePrivateFile } from '../../platform/files/private-files.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { Problem } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';

export const FILE_TYPES = [
  'AFFIDAVIT',
  'COVER_PHOTO',
  'DATA_PRIVACY',
  'DOCUMENT',
  'IBV0',
  'IBV1',
  'IBV2',
  'INVOICE',
  'MINUTES_OF_THE_CONSULTATION',
  'ONE_SNAP_INVOICE',
  'PHOTO',
  'PROOF_OF_SELLOUT',
  'PROOF_OF_SERVICE',
  'QUESTION_ATTACHMENT',
  'SERVICE_DOCUMENT',
  'UNKNOWN',
  'WARRANTY',
  'WARRANTYCERT',
  'PHYSICAL_CONTRACT',
  'PRODUCT_LABEL',
  'PRODUCTS_EXPOSITION',
] as const;
export type FileType = (typeof FILE_TYPES)[number];

declare module '../../platform/database/tables.ts' {
  interface Tables {
    attachments: {
      id: Generated<number>;
      /** The record that the file belongs to, such as `project:12`. */
      about: string;
      type: FileType;
      name: string;
      mediaType: string;
      size: number;
      fileKey: string;
      userId: number | null;
      createdAt: Date;
    };
  }
}

export const attachment = z
  .object({
    fileID: id,
    type: z.enum(FILE_TYPES),
    name: z.string(),
    format: z.string().describe('The media type, judged by the content'),
    size: z.int().describe('In bytes'),
    createdAt: instant,
  })
  .meta({ id: 'Attachment' });
export type Attachment = z.infer<typeof attachment>;

const MOST_FILES = 50;
const MEGABYTES_OF_A_CONSUMER = 250;
const FORMATS = ['pdf', 'jpg', 'png', 'webp', 'heic', 'docx', 'xlsx'];
const VIDEO_FORMATS = ['mp4', 'm4v', 'webm'];

export async function attachmentsOf(db: Db, about: string): Promise<Attachment[]> {
  const rows = await db
    .selectFrom('attachments')
    .select(['id', 'type', 'name', 'mediaType as format', 'size', 'createdAt'])
    .where('about', '=', about)
    .orderBy('id')
    .execute();
  return rows.map(({ id, ...row }) => ({ ...row, fileID: id, createdAt: row.createdAt.toISOString() }));
}

export interface Upload {
  name: string;
  type: FileType;
  content: Buffer;
  userId: number | null;
  mayBeVideo?: boolean;
}

/** Anyone can open a consumer's account, so one must not be able to fill the file store. */
export async function checkRoomOfConsumer(tx: Tx, userId: number, size: number): Promise<void> {
  const own = await tx.selectFrom('attachments').select('size').where('userId', '=', userId).execute();
  if (own.reduce((sum, file) => sum + file.size, size) <= MEGABYTES_OF_A_CONSUMER * MEGABYTE) return;
  throw new Problem(422, 'storage_full', `Your files may have ${MEGABYTES_OF_A_CONSUMER} MB in all.`);
}

/** Refuses a kind of file that the record does not take. */
export async function describeUpload({ content, mayBeVideo, ...fields }: Upload) {
  const format = await fileTypeFromBuffer(content);
  if (!format || ![...FORMATS, ...(mayBeVideo ? VIDEO_FORMATS : [])].includes(format.ext)) {
    const videos = mayBeVideo ? 'MP4, WebM, ' : '';
    throw new Problem(422, 'unsupported_file', `The file must be a PDF, JPEG, PNG, WebP, HEIC, ${videos}DOCX or XLSX.`);
  }
  return { ...fields, name: fittingName(fields.name, format.mime), mediaType: format.mime, size: content.length };
}

type StoredUpload = Awaited<ReturnType<typeof describeUpload>> & { fileKey: string };

/** Returns the file's id. The caller has locked the record. */
export async function addAttachment(tx: Tx, about: string, file: StoredUpload, now: Date): Promise<number> {
  if ((await attachmentsOf(tx, about)).length >= MOST_FILES) {
    throw new Problem(422, 'too_many_files', `A record holds at most ${MOST_FILES} files.`);
  }
  const insert = tx.insertInto('attachments').values({ ...file, about, createdAt: now });
  return (await insert.returning('id').executeTakeFirstOrThrow()).id;
}

/** For seeding, whose transaction may wait for the file store. */
export async function attach(tx: Tx, files: FileStore, about: string, upload: Upload, now: Date): Promise<number> {
  const file = await describeUpload(upload);
  return addAttachment(tx, about, { ...file, fileKey: await savePrivateFile(files, upload.content) }, now);
}

/** Deletes one of a record's files or, without `fileId`, all. */
export async function detach(tx: Tx, about: string, fileId?: number): Promise<void> {
  const rows = tx.deleteFrom('attachments').where('about', '=', about).returning('fileKey');
  for (const { fileKey } of await (fileId ? rows.where('id', '=', fileId) : rows).execute()) {
    await enqueue(tx, deletePrivateFile, { key: fileKey });
  }
}
