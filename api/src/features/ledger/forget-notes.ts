import { sql } from 'kysely';
import { ERASED } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';

interface Erased {
  projectIds: number[];
  brandIds: number[];
  /** Names and addresses, which are struck from any other note of the brands. */
  mentions: string[];
}

/** As whole words, unless it is in a script that has no spaces. */
const patternOf = (mention: string): string =>
  `(?<![a-z0-9à-ž])${mention.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![a-z0-9à-ž])`;

/** Entries hold no text and never change. Only the notes beside them do. Returns the struck notes as they were. */
export async function forgetNotes(tx: Tx, { projectIds, brandIds, mentions }: Erased): Promise<string[]> {
  const entries = tx.selectFrom('ledgerEntries').select('id');
  const ofProjects = entries.where('subject', '=', 'PROJECT').where('subjectId', '=', anyOf(projectIds));
  await tx.updateTable('ledgerNotes').set({ note: ERASED }).where('entryId', 'in', ofProjects).execute();
  if (mentions.length === 0) return [];

  const pattern = mentions.map(patternOf).join('|');
  const accounts = tx.selectFrom('ledgerAccounts').select('id').where('brandId', '=', anyOf(brandIds));
  const notes = await tx
    .selectFrom('ledgerNotes')
    .selectAll()
    .where('note', '~*', pattern)
    .where('entryId', 'in', entries.where('accountId', 'in', accounts))
    .execute();
  await tx
    .updateTable('ledgerNotes')
    .set({ note: sql`regexp_replace(note, ${pattern}, ${ERASED}, 'gi')` })
    .where('entryId', '=', anyOf(notes.map(({ entryId }) => entryId)))
    .execute();
  return notes.map(({ note }) => note);
}
