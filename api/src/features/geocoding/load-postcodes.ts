import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { listBrands } from '../../core/brands.ts';
import { logChanges } from '../../core/change-log.ts';
import { type Db, inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { importPostcodes, type PostcodeReport } from './import-postcodes.ts';
import { readPostcodeLines } from './postcode-lines.ts';
import { download, unpacked } from './postcode-sources.ts';
import { BUILT_IN } from './postcode-tables.ts';

export interface LoadedTable {
  country: string;
  postcodes: number | null;
  loadedAt: string | null;
}

const UPLOAD = 'The file';

export async function listPostcodeTables(db: Db): Promise<LoadedTable[]> {
  const rows = await db
    .selectFrom('postcodeTables')
    .select(['country', 'createdAt'])
    .select(
      sql<number>`(select count(distinct code) from postcodes where table_id = postcode_tables.id)`.as('postcodes'),
    )
    .where('status', '=', 'CURRENT')
    .execute();
  const loaded = rows.map(({ createdAt, ...table }) => ({ ...table, loadedAt: createdAt.toISOString() }));
  const builtIn = [...BUILT_IN]
    .filter((country) => !loaded.some((table) => table.country === country))
    .map((country) => ({ country, postcodes: null, loadedAt: null }));
  return [...loaded, ...builtIn].sort((a, b) => a.country.localeCompare(b.country));
}

async function load({ db, clock }: Platform, actor: Actor, source: string, bytes: Buffer): Promise<PostcodeReport> {
  const report = await importPostcodes(db, { source, bytes }, clock(), () => {});
  const fields = report.countries.map(({ country }) => country);
  await inTransaction(db, (tx) =>
    logChanges(tx, actor, [{ entity: 'POSTCODES', action: 'IMPORTED', fields }], clock()),
  );
  return report;
}

/** All brands search with one table for a country, so one brand's staff do not replace it with a file of their own. */
async function refuseReplacing(db: Db, actor: Actor, bytes: Buffer): Promise<void> {
  if ((await listBrands(db)).every(({ id }) => actor.brandIds.includes(id))) return;
  const inUse = new Set((await listPostcodeTables(db)).map(({ country }) => country));
  for await (const line of readPostcodeLines(UPLOAD, bytes)) {
    if ('country' in line && inUse.has(line.country)) {
      const detail = `Other brands use the table for ${line.country}. Download it, or ask a system administrator.`;
      throw new Problem(409, 'postcodes_shared', detail);
    }
  }
}

export async function uploadPostcodes(platform: Platform, actor: Actor, file: Buffer): Promise<PostcodeReport> {
  const bytes = await unpacked(UPLOAD, file);
  await refuseReplacing(platform.db, actor, bytes);
  return load(platform, actor, UPLOAD, bytes);
}

export async function downloadPostcodes(platform: Platform, actor: Actor, country: string): Promise<PostcodeReport> {
  const zip = await download(country, platform.config.POSTCODES_URL);
  return load(platform, actor, country, await unpacked(country, zip));
}
