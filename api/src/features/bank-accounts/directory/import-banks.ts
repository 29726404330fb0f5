import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { logChanges } from '../../../core/change-log.ts';
import { PREVIEWED_ROWS } from '../../../http/imports.ts';
import { batches } from '../../../platform/batches.ts';
import type { Tx } from '../../../platform/database/db.ts';
import type { Bank } from './find-bank.ts';
import { type BankFile, isSameBank, keyOf } from './read-banks.ts';
import type { ImportReport } from './schemas.ts';

export async function saveBanks(tx: Tx, banks: Bank[], importedAt: Date): Promise<void> {
  for (const batch of batches(banks)) {
    await tx
      .insertInto('banks')
      .values(batch.map(({ country, bankCode, bic, name }) => ({ country, bankCode, bic, name, importedAt })))
      .onConflict((conflict) =>
        conflict
          .columns(['country', 'bankCode'])
          .doUpdateSet({ bic: sql`excluded.bic`, name: sql`excluded.name`, importedAt }),
      )
      .execute();
  }
}

/** Banks that the file does not name stay as they are. */
export async function importBanks(
  tx: Tx,
  actor: Actor,
  file: BankFile,
  dryRun: boolean,
  now: Date,
): Promise<ImportReport> {
  const { banks, ...remarks } = file;
  const known = new Map((await tx.selectFrom('banks').selectAll().execute()).map((bank) => [keyOf(bank), bank]));
  const changes = banks.filter((bank) => {
    const before = known.get(keyOf(bank));
    return before ? bank.deleted || !isSameBank(before, bank) : !bank.deleted;
  });
  if (!dryRun && changes.length > 0) {
    const deleted = changes.filter((bank) => bank.deleted).map(keyOf);
    await saveBanks(
      tx,
      changes.filter((bank) => !bank.deleted),
      now,
    );
    await tx.deleteFrom('banks').where(sql<boolean>`country || bank_code = any(${deleted}::text[])`).execute();
    await logChanges(tx, actor, [{ entity: 'BANK_DIRECTORY', action: 'IMPORTED' }], now);
  }
  const updated = changes.filter((bank) => known.has(keyOf(bank))).length;
  const counts = { created: changes.length - updated, updated, unchanged: banks.length - changes.length };
  return { ...counts, ...remarks, preview: changes.slice(0, PREVIEWED_ROWS) };
}
