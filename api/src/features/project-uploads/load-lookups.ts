import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { LANGUAGES } from '../../core/languages.ts';
import { groupBy } from '../../platform/batches.ts';
import type { CalendarDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import { oneLine, Unreadable } from '../../platform/spreadsheets/cells.ts';
import { dateReader } from '../../platform/spreadsheets/dates.ts';
import { distributorsUsableBy } from '../distributors/find-distributors.ts';
import { loadSerialPrefixes } from '../projects/serial-keys.ts';
import { readSerial } from '../projects/serials.ts';
import { nameKey } from '../store-import/names.ts';
import { type Field, serialColumnTest } from './columns.ts';
import { type FindModel, loadModels } from './find-model.ts';
import type { Upload } from './tables.ts';

interface Installer {
  id: number;
  country: string;
}

/** What reading an upload's rows needs beyond each row itself. */
export interface Lookups {
  upload: Upload;
  holdsSerials(column: number): boolean;
  serialKey(serial: string): string;
  date(cell: string): CalendarDate | Unreadable;
  model: FindModel;
  defaultInstaller?: Installer;
  installer(cell: string): Installer | Unreadable;
  distributor(cell: string): number | Unreadable;
}

const ORDER_SAMPLES = { DAY_FIRST: '31/12/2000', MONTH_FIRST: '12/31/2000' };
const UNKNOWN_INSTALLER = new Unreadable('is not the name or number of one installer', 'unknown_installer');
const UNKNOWN_DISTRIBUTOR = new Unreadable('is not the name of a distributor', 'unknown_distributor');

async function distinctCells(db: Db, { id, columns }: Upload, field: Field): Promise<string[]> {
  const index = columns[field];
  if (index === undefined) return [];
  const cell = sql<string>`coalesce(cells[${sql.lit(index + 1)}], '')`.as('cell');
  const rows = await db.selectFrom('projectUploadRows').select(cell).distinct().where('uploadId', '=', id).execute();
  return rows.map((row) => oneLine(row.cell));
}

export async function loadDateReader(db: Db, upload: Upload): Promise<Lookups['date']> {
  const samples = upload.dateOrder
    ? [ORDER_SAMPLES[upload.dateOrder]]
    : (await distinctCells(db, upload, 'installationDate')).concat(await distinctCells(db, upload, 'registrationDate'));
  return dateReader(samples, { epoch1904: upload.epoch1904, languages: LANGUAGES });
}

/** By partner number, else by name. Whether the actor may register for one is decided with its row. */
async function loadInstallers(db: Db, upload: Upload): Promise<Pick<Lookups, 'installer' | 'defaultInstaller'>> {
  const cells = await distinctCells(db, upload, 'installer');
  const wanted = sql`any(select lower(cell) from unnest(${cells}::text[]) as cell)`;
  const partners = await db
    .selectFrom('partners')
    .innerJoin('partnerBrands', 'partnerId', 'partners.id')
    .select(['id', 'name', 'country', 'partnerNumber'])
    .where('brandId', '=', upload.brandId)
    .where('approval', '=', 'APPROVED')
    .where(({ eb, or }) => {
      const named = sql<boolean>`lower(name) = ${wanted} or lower(partner_number) = ${wanted}`;
      return or([eb('id', '=', upload.installerId ?? 0), ...(cells.length > 0 ? [named] : [])]);
    })
    .execute();
  const byNumber = groupBy(partners, ({ partnerNumber }) => partnerNumber?.toLowerCase());
  const byName = groupBy(partners, ({ name }) => name.toLowerCase());
  return {
    defaultInstaller: partners.find(({ id }) => id === upload.installerId),
    installer(cell) {
      const found = byNumber.get(cell.toLowerCase()) ?? byName.get(cell.toLowerCase()) ?? [];
      const chosen = found.find(({ id }) => id === upload.installerId);
      return chosen ?? (found.length === 1 ? found[0] : undefined) ?? UNKNOWN_INSTALLER;
    },
  };
}

async function loadDistributors(db: Db, { partnerId }: Actor, upload: Upload): Promise<Lookups['distributor']> {
  const installer = { brandId: upload.brandId, installerId: upload.installerId ?? partnerId ?? 0 };
  const usable = await distributorsUsableBy(db, installer).orderBy('status').execute();
  const byName = groupBy(usable, ({ name }) => nameKey(name));
  return (cell) => byName.get(nameKey(cell))?.[0]?.id ?? UNKNOWN_DISTRIBUTOR;
}

export async function loadLookups(db: Db, actor: Actor, upload: Upload): Promise<Lookups> {
  const prefixes = await loadSerialPrefixes(db, upload.brandId);
  return {
    upload,
    holdsSerials: serialColumnTest(upload.headers, upload.columns),
    serialKey: (serial) => readSerial(serial, prefixes).key,
    date: await loadDateReader(db, upload),
    model: await loadModels(db, upload.brandId),
    distributor: await loadDistributors(db, actor, upload),
    ...(await loadInstallers(db, upload)),
  };
}
