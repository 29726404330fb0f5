import type { Actor } from '../../core/actor.ts';
import type { Tx } from '../../platform/database/db.ts';
import { enqueue } from '../../platform/jobs/job.ts';
import { Problem } from '../../platform/problem.ts';
import { finishRun, insertRun, type NewRun } from './record-run.ts';
import { runImport } from './run-import.ts';
import type { NewImport } from './schemas.ts';
import { getFile } from './store-files.ts';

export async function queueRun(tx: Tx, run: NewRun, now: Date): Promise<number> {
  const { id, brandId, dryRun } = await insertRun(tx, run, 'QUEUED', now);
  await enqueue(tx, runImport, { importID: id, brandID: brandId, dryRun });
  return id;
}

/** No one waits for a preview once its file is previewed anew, or imported. */
async function endPreviews(tx: Tx, fileId: number, now: Date): Promise<void> {
  const previews = tx.selectFrom('storeImports').select('id').where('fileId', '=', fileId).where('dryRun', '=', true);
  for (const { id } of await previews.where('finishedAt', 'is', null).execute()) {
    await finishRun(tx, id, new Problem(409, 'replaced', 'The file was previewed again, or imported.'), now);
  }
}

export async function startImport(tx: Tx, actor: Actor, { fileID, ...options }: NewImport, now: Date): Promise<number> {
  const { id: fileId, brandId, name } = await getFile(tx, actor, fileID, now);
  await endPreviews(tx, fileId, now);
  return queueRun(tx, { ...options, brandId, name, fileId, source: 'FILE', userId: actor.userId }, now);
}
