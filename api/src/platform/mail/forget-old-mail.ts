import { sql } from 'kysely';
import type { Db } from '../database/db.ts';
import { deleteInBatches } from '../database/delete-in-batches.ts';

/** Mail that is still to be sent stays, however old it is. */
export const forgetMailBefore = (db: Db, since: Date): Promise<void> =>
  deleteInBatches(db, 'mails', sql`coalesce(sent_at, refused_at) < ${since}`);
