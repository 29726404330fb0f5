import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import { listSequences, quoted } from '../../api/src/features/backup/catalog.ts';
import type { Manifest } from '../../api/src/features/backup/format.ts';
import { inTransaction } from '../../api/src/platform/database/db.ts';
import type { Platform } from '../../api/src/platform/platform.ts';

const digest = (content: string | Buffer): string => createHash('sha256').update(content).digest('hex').slice(0, 16);

/** A line for each of these tables, and for each sequence, job and file. Columns that came later don't count. */
export async function fingerprint({ db, files }: Platform, tables: Manifest['tables']): Promise<string[]> {
  const lines: string[] = [];
  await inTransaction(db, async (tx) => {
    await sql`set local timezone = 'UTC'`.execute(tx);
    for (const { name, columns } of tables) {
      const { rows } = await sql<{ text: string }>`
        select row(${sql.join(columns.map(quoted))})::text as text from ${quoted(name)}`.execute(tx);
      const texts = rows.map(({ text }) => text).sort();
      lines.push(`table ${name} ${rows.length} ${digest(texts.join('\n'))}`);
    }
    for (const { name, lastValue } of await listSequences(tx)) lines.push(`sequence ${name} ${lastValue}`);
    const jobs = await sql<{ name: string; payload: string }>`
      select task_identifier as name, payload::jsonb::text
      from graphile_worker.jobs join graphile_worker._private_jobs using (id)`.execute(tx);
    lines.push(...jobs.rows.map(({ name, payload }) => `job ${name} ${digest(payload)}`));
  });
  for await (const name of files.list()) {
    const file = await files.open(name);
    if (file) lines.push(`file ${name} ${digest(await buffer(file.stream))}`);
  }
  return lines.sort();
}
