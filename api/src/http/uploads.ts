import type { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { Api } from './api.ts';

/** The `body` of a route that takes a file as it is. Give the route a `bodyLimit`. */
export const fileBody = z
  .custom<Buffer>((body) => Buffer.isBuffer(body) && body.length > 0, 'Send the file itself as the body')
  .meta({ type: 'string', format: 'binary' });

export const FILE_UPLOAD = { consumes: ['application/octet-stream'] };

/** The content decides what a file is: browsers guess its type from the name, and often wrongly. */
export function acceptFiles(api: Api): void {
  api.addContentTypeParser(
    /^(image\/|text\/(csv|tab-separated-values)|application\/(octet-stream|pdf|zip|geo\+json|vnd\.))/,
    { parseAs: 'buffer' },
    (_request, body, done) => done(null, body),
  );
}

/** The `response` of a route that answers with a file. */
export const fileResponse = (mediaType: string) => ({ 200: { content: { [mediaType]: { schema: z.unknown() } } } });

export const sendFile = (
  reply: FastifyReply,
  name: string,
  mediaType: string,
  content: Buffer | Readable,
): FastifyReply => reply.type(mediaType).header('content-disposition', contentDisposition(name)).send(content);
