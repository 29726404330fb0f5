import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { sendFile } from '../../http/uploads.ts';
import { type Format, MEDIA_TYPES } from '../../platform/spreadsheets/write-table.ts';

/** The `response` of a route that answers with a spreadsheet. */
export const SPREADSHEET = {
  200: { content: { [MEDIA_TYPES.csv]: { schema: z.unknown() }, [MEDIA_TYPES.xlsx]: { schema: z.unknown() } } },
};

export const sendSpreadsheet = (
  reply: FastifyReply,
  name: string,
  format: Format,
  content: Buffer | Readable,
): FastifyReply => sendFile(reply, `${name}.${format}`, MEDIA_TYPES[format], content);
