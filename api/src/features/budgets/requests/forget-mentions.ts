import { sql } from 'kysely';
import { type Mentions, struck } from '../../../core/erasure.ts';
import { anyOf, anyText } from '../../../platform/database/any-of.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { forgetMailSaying } from '../../../platform/mail/outbox.ts';
import { detach } from '../../attachments/attachments.ts';
import type { Author } from '../add-funds.ts';
import { aboutRequest } from './find-requests.ts';
import { announce } from './write-requests.ts';

/**
 * Strikes a person from the texts of the brands' requests, and deletes the files that are named after them and the
 * mail that quotes those texts. Returns the ids of the requests that have changed.
 */
export async function forgetInBudgetRequests(
  tx: Tx,
  author: Author,
  { brandIds, mentions }: { brandIds: number[]; mentions: Mentions },
  now: Date,
): Promise<number[]> {
  const about = sql<string>`${aboutRequest('')}::text || budget_requests.id`;
  const namedFiles = tx.selectFrom('attachments').where('name', '~*', mentions);
  const requests = await tx
    .updateTable('budgetRequests')
    .set({
      ...{ title: struck('title', mentions), description: struck('description', mentions) },
      ...{ approvalNote: struck('approvalNote', mentions), closingNote: struck('closingNote', mentions) },
      ...{ version: sql<number>`version + 1`, updatedAt: now },
    })
    .where('brandId', '=', anyOf(brandIds))
    .where(sql<boolean>`(concat_ws('|', title, description, approval_note, closing_note) ~* ${mentions}
      or exists ${namedFiles.select('id').where('about', '=', about)})`)
    .returningAll()
    .execute();

  const holders = requests.map(({ id }) => aboutRequest(id));
  for (const file of await namedFiles.select(['id', 'about']).where('about', '=', anyText(holders)).execute()) {
    await detach(tx, file.about, file.id);
  }
  for (const request of requests) {
    await forgetMailSaying(tx, `/marketing-budget/${request.id}?`);
    await announce(tx, author, request, { action: 'UPDATED', fields: ['title', 'description', 'files'] }, now);
  }
  return requests.map(({ id }) => id);
}
