import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import { inTransaction } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { positionOf } from '../partners/position-of.ts';
import { refreshPartnerListings } from '../partners/refresh-partner-listings.ts';
import type { CompanyColumns } from '../partners/tables.ts';
import { createPartners, updatePartners, updateRelations } from '../partners/write-partners.ts';
import { changesSomething, type PlannedRow } from './plan-import.ts';
import { COMPANY_COLUMNS, toColumns } from './values.ts';

type PlacedRow = PlannedRow & { company: Partial<CompanyColumns> };

/** By postcode and town only, which needs no outside service. */
async function withPosition(platform: Platform, row: PlannedRow): Promise<PlacedRow> {
  const { zipcode, city, state, country = '' } = row.after;
  const hasMoved = (['zipcode', 'city', 'state', 'country'] as const).some((part) => part in row.changes);
  const position = hasMoved ? await positionOf(platform, { zipcode, city, state, country }) : {};
  return { ...row, company: { ...toColumns(COMPANY_COLUMNS, row.changes), ...position } };
}

/** Saves a batch of rows together with the memory of them, so that an interrupted import can be run again. */
export async function saveRows(
  platform: Platform,
  actor: Actor,
  brandId: number,
  planned: PlannedRow[],
): Promise<void> {
  const rows: PlacedRow[] = [];
  for (const row of planned) rows.push(await withPosition(platform, row));
  const known = rows.flatMap((row) => (row.partnerId ? { ...row, id: row.partnerId } : []));
  const changed = known.filter(changesSomething);
  const fresh = rows.flatMap((row) => {
    const { displayname: name = '', country = '' } = row.after;
    return row.partnerId ? [] : { ...row, name, country, approval: 'APPROVED' as const };
  });

  await inTransaction(platform.db, async (tx) => {
    const now = platform.clock();
    await updatePartners(
      tx,
      changed.map(({ id, company }) => ({ ...company, id })),
      now,
    );
    await updateRelations(
      tx,
      brandId,
      changed.map(({ id, relation }) => ({ ...relation, partnerId: id })),
    );
    const created = await createPartners(tx, brandId, fresh, now);

    const memories = [...known, ...created].flatMap(({ id, cells }) => (cells ? { id, cells } : []));
    await sql`
      insert into imported_partner_rows (partner_id, cells, brand_id)
      select *, ${brandId}::int from jsonb_to_recordset(${JSON.stringify(memories)}::jsonb) as memory (id int, cells jsonb)
      on conflict (partner_id, brand_id) do update set cells = imported_partner_rows.cells || excluded.cells`.execute(
      tx,
    );

    const entries = [...changed, ...created].map(
      ({ id, changes }): Change => ({
        entity: 'PARTNER',
        entityId: id,
        action: 'IMPORTED',
        fields: Object.keys(changes),
        partnerId: id,
        brandId,
      }),
    );
    await logChanges(tx, actor, entries, now);
    await refreshPartnerListings(
      tx,
      changed.map(({ id }) => id),
      now,
    );
  });
}
