import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { batches } from '../../platform/batches.ts';
import type { Platform } from '../../platform/platform.ts';
import {
  columnLetters,
  findColumns,
  knowsHeaders,
  type Mapping,
  unusedColumns,
} from '../../platform/spreadsheets/columns.ts';
import { readTable } from '../../platform/spreadsheets/read-table.ts';
import { fileTooLarge } from '../../platform/spreadsheets/table.ts';
import { inTurn } from '../store-import/take-turns.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { FIELDS, type Field, HEADERS } from './headers.ts';
import { loadKnownPartners } from './known-partners.ts';
import { changesSomething, type Plan, planImport } from './plan-import.ts';
import { type PartnerFile, readRows } from './read-rows.ts';
import { remarkOn } from './remarks.ts';
import { saveRows } from './save-rows.ts';
import type { ImportQuery, ImportReport } from './schemas.ts';

/** The import runs within one request. */
const MOST_ROWS = 20_000;
const CHANGES_SHOWN = 100;
const IDENTIFYING: Field[] = ['orgunitID', 'erpnumber', 'displayname', 'salestaxid'];

async function readPartnerFile(bytes: Uint8Array, mapping: Mapping<Field>): Promise<PartnerFile> {
  const table = await readTable(bytes, knowsHeaders(HEADERS, mapping));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const headers = table.header.cells.map((text, index, all) =>
    text && all.indexOf(text) === index ? text : columnLetters(index),
  );
  return { ...table, headers, columns: findColumns(table, HEADERS, mapping) };
}

function reportOf(file: PartnerFile, { rows, rejected, warnings }: Plan): ImportReport {
  const changed = rows.filter(changesSomething);
  const created = changed.filter(({ partnerId }) => !partnerId).length;
  return {
    created,
    updated: changed.length - created,
    unchanged: rows.length - changed.length,
    rejected,
    warnings,
    changes: changed.slice(0, CHANGES_SHOWN).map(({ row, partnerId, changes, after }) => ({
      row,
      partnerID: partnerId,
      displayname: after.displayname ?? '',
      erpusage: after.erpusage ?? null,
      certifiedUntil: after.certifiedUntil ?? null,
      fields: FIELDS.filter((field) => field in changes),
    })),
    headers: file.headers,
    columns: FIELDS.map((field) => ({ field, column: file.headers[file.columns[field] ?? -1] ?? null })),
    unusedColumns: unusedColumns(file, file.columns),
    skippedSheets: file.skippedSheets,
  };
}

/** Creates and updates a brand's partners from a spreadsheet. It decides everything first, then saves in short batches. */
export async function importPartners(
  platform: Platform,
  actor: Actor,
  bytes: Uint8Array,
  query: ImportQuery,
): Promise<ImportReport> {
  const { db, clock } = platform;
  const brand = await actorBrand(db, actor, query.brand);
  const file = await readPartnerFile(bytes, Object.fromEntries(query.map ?? []));
  if (IDENTIFYING.every((field) => file.columns[field] === undefined)) {
    return reportOf(file, { rows: [], rejected: [remarkOn(file.header.number, 'columns_unclear')], warnings: [] });
  }
  const entries = readRows(file, await loadVocabulary(db), clock());
  const makePlan = async (): Promise<Plan> => planImport(entries, await loadKnownPartners(db, brand.id), query.country);
  if (query.dryRun) return reportOf(file, await makePlan());

  return inTurn(platform, brand.id, async () => {
    const plan = await makePlan();
    const toSave = plan.rows.filter((row) => row.cells || changesSomething(row));
    for (const rows of batches(toSave, 250)) await saveRows(platform, actor, brand.id, rows);
    return reportOf(file, plan);
  });
}
