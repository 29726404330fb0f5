import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import type { Permission } from '../../core/permissions.ts';
import { type Api, NO_CONTENT, securedOperation } from '../../http/api.ts';
import { id, idParams, line, numeric } from '../../http/fields.ts';
import { idempotencyHeaders, onceOnly } from '../../http/idempotency.ts';
import { FILE_UPLOAD, fileBody, fileResponse, sendFile } from '../../http/uploads.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { openPrivateFile, withPrivateFile } from '../../platform/files/private-files.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import {
  type Attachment,
  addAttachment,
  attachment,
  attachmentsOf,
  checkRoomOfConsumer,
  describeUpload,
  detach,
} from './attachments.ts';

/** A kind of record that holds files. */
export interface FileHolder {
  /** Such as `Project`, for the operations' ids. */
  name: string;
  tag: string;
  /** The record's route, with `:id`. */
  path: string;
  permissions: { read: Permission; write: Permission };
  takesVideos?: boolean;
  about(id: number): string;
  /** Throws if the actor may not see the record's files. */
  checkReading(db: Db, actor: Actor, id: number): Promise<unknown>;
  /** Locks the record and notes the change. Throws if the actor may not make it. */
  beforeChange(tx: Tx, actor: Actor, id: number, change: 'ADD' | 'RETYPE' | 'DELETE', now: Date): Promise<unknown>;
}

export const ATTACHMENT_EXAMPLE: Attachment = {
  fileID: 4,
  type: 'INVOICE',
  name: 'invoice.pdf',
  format: 'application/pdf',
  size: 48_213,
  createdAt: '2026-05-04T09:30:00.000Z',
};

const fileParams = idParams.extend({ fileID: numeric(id) });

export async function storedFile(db: Db, about: string, fileId: number) {
  const files = db.selectFrom('attachments').selectAll().where('about', '=', about);
  const file = await files.where('id', '=', fileId).executeTakeFirst();
  if (!file) throw notFound('file');
  return file;
}

/** Adds `upload<Name>File`, `download<Name>File`, `change<Name>File` and `delete<Name>File`. */
export function attachmentRoutes(api: Api, platform: Platform, holder: FileHolder): void {
  const { db, files, clock } = platform;
  const { name, tag, path, permissions, about } = holder;
  async function read(db: Db, recordId: number, fileId: number): Promise<Attachment> {
    const file = (await attachmentsOf(db, about(recordId))).find(({ fileID }) => fileID === fileId);
    if (!file) throw notFound('file');
    return file;
  }

  api.post(
    `${path}/files`,
    {
      bodyLimit: 25 * MEGABYTE,
      schema: {
        ...securedOperation(permissions.write, tag, `upload${name}File`, 'Add a document or photo of up to 25 MB', {
          request: '(the file)',
          response: ATTACHMENT_EXAMPLE,
        }),
        ...FILE_UPLOAD,
        headers: idempotencyHeaders,
        params: idParams,
        querystring: z.object({ name: line(200).min(1), type: attachment.shape.type.default('DOCUMENT') }),
        body: fileBody,
        response: { 201: attachment },
      },
    },
    async (request, reply) => {
      const { actor, params, query, body } = request;
      const upload = await describeUpload({
        ...query,
        content: body,
        userId: actor.userId,
        mayBeVideo: holder.takesVideos,
      });
      async function record(tx: Tx, fileKey: string): Promise<number> {
        await holder.beforeChange(tx, actor, params.id, 'ADD', clock());
        if (actor.reach === 'SELF') await checkRoomOfConsumer(tx, actor.userId, body.length);
        return addAttachment(tx, about(params.id), { ...upload, fileKey }, clock());
      }
      // Only the id is kept for a repeat, since a file's name may be a person's.
      const fileId = await withPrivateFile(platform, body, record, (work) => onceOnly(platform, request, work));
      return reply.status(201).send(await read(db, params.id, fileId));
    },
  );

  api.get(
    `${path}/files/:fileID`,
    {
      schema: {
        ...securedOperation(permissions.read, tag, `download${name}File`, 'Download a file', {
          response: '(the file)',
        }),
        params: fileParams,
        response: fileResponse('*/*'),
      },
    },
    async ({ actor, params }, reply) => {
      await holder.checkReading(db, actor, params.id);
      const file = await storedFile(db, about(params.id), params.fileID);
      return sendFile(reply, file.name, file.mediaType, await openPrivateFile(files, file.fileKey));
    },
  );

  api.patch(
    `${path}/files/:fileID`,
    {
      schema: {
        ...securedOperation(permissions.write, tag, `change${name}File`, "Change a file's type", {
          request: { type: 'INVOICE' },
          response: ATTACHMENT_EXAMPLE,
        }),
        params: fileParams,
        body: z.strictObject({ type: attachment.shape.type }),
        response: { 200: attachment },
      },
    },
    ({ actor, params, body }) =>
      inTransaction(db, async (tx) => {
        await holder.beforeChange(tx, actor, params.id, 'RETYPE', clock());
        const file = await storedFile(tx, about(params.id), params.fileID);
        await tx.updateTable('attachments').set(body).where('id', '=', file.id).execute();
        return read(tx, params.id, file.id);
      }),
  );

  api.delete(
    `${path}/files/:fileID`,
    {
      schema: {
        ...securedOperation(permissions.write, tag, `delete${name}File`, 'Delete a file'),
        params: fileParams,
        response: NO_CONTENT,
      },
    },
    async ({ actor, params }, reply) => {
      await inTransaction(db, async (tx) => {
        await holder.beforeChange(tx, actor, params.id, 'DELETE', clock());
        await detach(tx, about(params.id), (await storedFile(tx, about(params.id), params.fileID)).id);
      });
      return reply.status(204).send();
    },
  );
}
