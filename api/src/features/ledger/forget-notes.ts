import { ERASED, type Mentions, struck } from '../../core/erasure.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';

interface Erased {
  projectIds: number[];
  brandIds: number[];
  /** Names and addresses, which are struck from any other note of the brands. */
  mentions: Mentions;
}

/** Entries hold no text and never change. Only the notes beside them do. Returns the struck notes as they were. */
export async function forgetNotes(tx: Tx, { projectIds, brandIds, mentions }: Erased): Promise<string[]> {
  const entries = tx.selectFrom('ledgerEntries').select('id');
  const ofProjects = entries.where('subject', '=', 'PROJECT').where('subjectId', '=', anyOf(projectIds));
  await tx.updateTable('ledgerNotes').set({ note: ERASED }).where('entryId', 'in', ofProjects).execute();

  const accounts = tx.selectFrom('ledgerAccounts').select('id').where('brandId', '=', anyOf(brandIds));
  const notes = await tx
    .selectFrom('ledgerNotes')
    .selectAll()
    .where('note', '~*', mentions)
    .where('entryId', 'in', entries.where('accountId', 'in', accounts))
    .execute();
  await tx
    .updateTable('ledgerNotes')
    .set({ note: struck('note', mentions) })
    .where('entryId', '=', anyOf(notes.map(({ entryId }) => entryId)))
    .execute();
  return notes.map(({ note }) => note);
}
