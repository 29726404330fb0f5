import type { Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { attachmentsOf, detach } from './attachments.ts';

/** Deletes a record's mail, and its files or those of them that it had by `until`. */
export async function forgetPapers(tx: Tx, about: string, until?: Date): Promise<void> {
  await forgetMail(tx, about);
  for (const { fileID, createdAt } of await attachmentsOf(tx, about)) {
    if (!until || new Date(createdAt) <= until) await detach(tx, about, fileID);
  }
}
