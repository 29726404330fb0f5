import { sql } from 'kysely';
import { batches } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Tx } from '../../platform/database/db.ts';
import type { Panel } from './tables.ts';

export async function insertPanels(tx: Tx, panels: (Panel & { projectId: number })[]): Promise<void> {
  for (const batch of batches(panels, 5000)) {
    const column = (name: keyof (typeof batch)[number]): unknown[] => batch.map((panel) => panel[name]);
    await sql`
      insert into project_panels (project_id, product_id, serial, serial_key, quantity, watts, verified)
      select * from unnest(
        ${column('projectId')}::int[], ${column('productId')}::int[], ${column('serial')}::text[],
        ${column('serialKey')}::text[], ${column('quantity')}::int[], ${column('watts')}::int[],
        ${column('verified')}::boolean[])`.execute(tx);
  }
}

/**
 * Compares projects' panels with the deliveries and the catalog again, and returns the projects where that changed one.
 * After registration, a wattage stays, unless there was none or a delivery names another model.
 */
export async function rereadPanels(tx: Tx, projectIds: number[]): Promise<number[]> {
  const { rows } = await sql<{ projectId: number }>`
    with due as (
      select panel.id, products.id as product_id, delivered.serial_key is not null as verified,
        case when projects.status = 'CONCEPT' or products.id <> panel.product_id then products.watts
          else coalesce(panel.watts, products.watts) end as watts
      from project_panels as panel
      join projects on projects.id = panel.project_id
      left join delivered_panels as delivered
        on delivered.brand_id = projects.brand_id and delivered.serial_key = panel.serial_key
      join products on products.id = coalesce(delivered.product_id, panel.product_id)
      where panel.project_id = any(${projectIds}::int[])
    ), changed as (
      update project_panels as panel set product_id = due.product_id, verified = due.verified, watts = due.watts
      from due
      where panel.id = due.id
        and (panel.product_id, panel.verified, panel.watts) is distinct from (due.product_id, due.verified, due.watts)
      returning panel.project_id
    )
    select distinct project_id from changed`.execute(tx);
  return rows.map(({ projectId }) => projectId);
}

export async function settleModels(tx: Tx, projectIds: number[]): Promise<void> {
  await tx.deleteFrom('projectModels').where('projectId', '=', anyOf(projectIds)).execute();
  const sums = tx
    .selectFrom('projectPanels')
    .select([
      'projectId',
      'productId',
      sql`sum(quantity)`.as('panels'),
      sql`coalesce(sum(quantity * watts), 0)`.as('watts'),
    ])
    .where('projectId', '=', anyOf(projectIds))
    .groupBy(['projectId', 'productId']);
  await tx
    .insertInto('projectModels')
    .columns(['projectId', 'productId', 'panels', 'watts'])
    .expression(sums)
    .execute();
}
