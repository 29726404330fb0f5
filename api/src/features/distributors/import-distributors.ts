import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { fileReport, PREVIEWED_ROWS, remarkOn } from '../../http/imports.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Unreadable } from '../../platform/spreadsheets/cells.ts';
import { nameKey } from '../store-import/names.ts';
import type { DistributorFile, DistributorRow } from './read-distributor-file.ts';
import { createDistributor, lockDistributors } from './write-distributors.ts';

export const distributorReport = fileReport
  .extend({
    preview: z
      .array(z.object({ row: z.int(), name: z.string(), countries: z.array(z.string()) }))
      .describe(`The first ${PREVIEWED_ROWS} distributors that change, with what they then have`),
  })
  .meta({ id: 'DistributorImportReport' });
type Report = z.infer<typeof distributorReport>;

const ARCHIVED = new Unreadable('is archived, and stays so', 'archived');

/** A name that is known gains the file's countries, and may have several rows. Importing again changes nothing. */
export async function importDistributors(
  tx: Tx,
  actor: Actor,
  { brandId, dryRun }: { brandId: number; dryRun: boolean },
  { rows, rejected, layout }: DistributorFile,
  now: Date,
): Promise<Report> {
  await lockDistributors(tx, brandId);
  const stored = tx.selectFrom('distributors').selectAll().where('brandId', '=', brandId);
  // Of namesakes, the listed one comes last and so stays in the map.
  const reviewed = await stored.where('proposedById', 'is', null).orderBy('status').execute();
  const byName = new Map(reviewed.map((known) => [nameKey(known.name), known]));
  const report: Report = { created: 0, updated: 0, unchanged: 0, rejected, warnings: [], preview: [], ...layout };

  for (const [key, same] of groupBy(rows, ({ name }) => nameKey(name))) {
    const { row, name } = same[0] as DistributorRow;
    const known = byName.get(key);
    const countries = [...new Set([...(known?.countries ?? []), ...same.flatMap((own) => own.countries)])].sort();
    if (known?.status === 'ARCHIVED')
      report.warnings.push(remarkOn(row, layout.columns[0]?.column ?? '', name, ARCHIVED));
    if (known?.countries.length === countries.length) {
      report.unchanged++;
      continue;
    }
    report[known ? 'updated' : 'created']++;
    if (report.preview.length < PREVIEWED_ROWS) report.preview.push({ row, name: known?.name ?? name, countries });
    if (dryRun) continue;
    if (known) await tx.updateTable('distributors').set({ countries }).where('id', '=', known.id).execute();
    else await createDistributor(tx, brandId, { name, countries }, now);
  }
  if (!dryRun && report.created + report.updated > 0) {
    await logChanges(tx, actor, [{ entity: 'DISTRIBUTOR', action: 'IMPORTED', brandId }], now);
  }
  return report;
}
