import { loadSettings } from '../../core/settings.ts';
import { anyText } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { readSerial } from './serials.ts';
import { projectSettings } from './settings.ts';
import type { ProjectRow } from './tables.ts';

export const loadSerialPrefixes = async (db: Db, brandId: number): Promise<string[]> =>
  (await loadSettings(db, brandId))(projectSettings.serialPrefixes);

/** The keys under which to look for these serials in a project. A stored serial may itself begin like a prefix. */
export async function keysInProject(
  db: Db,
  { id, brandId }: Pick<ProjectRow, 'id' | 'brandId'>,
  serials: string[],
): Promise<string[]> {
  const prefixes = await loadSerialPrefixes(db, brandId);
  const keys = serials.map((serial) => ({ whole: readSerial(serial, []).key, bare: readSerial(serial, prefixes).key }));
  const prefixed = keys.flatMap(({ whole, bare }) => (whole === bare ? [] : whole));
  const panels = db.selectFrom('projectPanels').select('serialKey').where('projectId', '=', id);
  const found = prefixed.length > 0 ? await panels.where('serialKey', '=', anyText(prefixed)).execute() : [];
  const stored = new Set(found.map(({ serialKey }) => serialKey));
  return keys.map(({ whole, bare }) => (stored.has(whole) ? whole : bare));
}
