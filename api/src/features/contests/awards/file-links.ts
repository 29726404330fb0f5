// An <img> or <video> cannot send an access token, so an entry's files have signed links.

import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import contentDisposition from 'content-disposition';
import { z } from 'zod';
import type { Api } from '../../../http/api.ts';
import { idParams, numeric } from '../../../http/fields.ts';
import { ALWAYS_FORBIDDEN } from '../../../http/security-headers.ts';
import { sendStoredFile } from '../../../http/stored-files.ts';
import type { Db } from '../../../platform/database/db.ts';
import { fittingName } from '../../../platform/files/fitting-name.ts';
import { privateFileName } from '../../../platform/files/private-files.ts';
import type { Platform } from '../../../platform/platform.ts';
import { notFound } from '../../../platform/problem.ts';
import { installationSecret } from '../../../platform/secrets.ts';
import type { ContestRow } from '../tables.ts';

const PATH = '/-/contest-files';
/** A link stays the same this long, so that a playing video survives a reload of its list. It lasts as long again. */
const PERIOD_SECONDS = 6 * 3600;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export const isSameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(digest(given), digest(expected));

/** The page secret is signed too, so that replacing it ends the links that its page gave out. */
async function signer(db: Db, { pageSecret }: Pick<ContestRow, 'pageSecret'>) {
  const key = await installationSecret(db, 'contest-files');
  return (fileId: number, expires: number): string =>
    createHmac('sha256', key).update(`${fileId} ${expires} ${pageSecret}`).digest('base64url');
}

export async function fileLinker(db: Db, contest: ContestRow, now: Date): Promise<(fileId: number) => string> {
  const sign = await signer(db, contest);
  const expires = (Math.floor(now.getTime() / 1000 / PERIOD_SECONDS) + 2) * PERIOD_SECONDS;
  return (fileId) => `${PATH}/${fileId}?expires=${expires}&signature=${sign(fileId, expires)}`;
}

export function fileLinkRoutes(app: Api, { db, files, clock }: Platform): void {
  const querystring = z.object({ expires: numeric(z.int()), signature: z.string() });
  app.get(
    `${PATH}/:id`,
    { schema: { hide: true, params: idParams, querystring } },
    async ({ params, query }, reply) => {
      const file = await db
        .selectFrom('contestFiles')
        .innerJoin('contests', 'contests.id', 'contestId')
        .select(['contestFiles.name', 'fileKey', 'mediaType', 'pageSecret'])
        .where('contestFiles.id', '=', params.id)
        .executeTakeFirst();
      if (!file?.mediaType || query.expires * 1000 <= clock().getTime()) throw notFound('file');
      if (!isSameSecret(query.signature, (await signer(db, file))(params.id, query.expires))) throw notFound('file');
      return sendStoredFile(reply, files, privateFileName(file.fileKey), {
        'content-type': file.mediaType,
        'cache-control': 'private, max-age=3600',
        'content-disposition': contentDisposition(fittingName(file.name, file.mediaType), { type: 'inline' }),
        // Opened by itself, the file is shown in a page that the browser makes up.
        'content-security-policy': `default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'; ${ALWAYS_FORBIDDEN}`,
      });
    },
  );
}
