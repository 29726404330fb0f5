import { sql } from 'kysely';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import { anyText } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import type { PanelGroup, PanelSelector, PanelsQuery, ProjectPanel } from './panel-schemas.ts';
import { deliveredUnder } from './resolve-panels.ts';
import { keysInProject } from './serial-keys.ts';
import type { ProjectRow } from './tables.ts';

type Holder = Pick<ProjectRow, 'id' | 'brandId' | 'status'>;

/** Only a draft can hold a serial that another project has claimed and that is in its way. */
const isTaken = ({ brandId, status }: Holder) =>
  status === 'CONCEPT'
    ? sql<boolean>`exists (
        select from claimed_serials as claim where claim.brand_id = ${brandId} and claim.serial_key = project_panels.serial_key)`
    : sql<boolean>`false`;

const panelsOf = (db: Db, project: Holder) =>
  db
    .selectFrom('projectPanels')
    .innerJoin('products', 'products.id', 'projectPanels.productId')
    .leftJoin('deliveredPanels', (join) =>
      join
        .on('deliveredPanels.brandId', '=', project.brandId)
        .onRef('deliveredPanels.serialKey', '=', 'projectPanels.serialKey'),
    )
    .leftJoin('pallets', 'pallets.id', 'deliveredPanels.palletId')
    .select(['products.id as productId', 'products.name as model', 'projectPanels.watts'])
    .select(['orderNumber', 'deliveryNumber', 'palletNumber'])
    .where('projectId', '=', project.id);

type Numbers = Record<'orderNumber' | 'deliveryNumber' | 'palletNumber', string | null>;

function spelled<Row extends Numbers & { productId: number }>(row: Row) {
  const { productId: productID, orderNumber, deliveryNumber, palletNumber, ...others } = row;
  return {
    ...others,
    productID,
    erp_order_nr: orderNumber,
    erp_shipping_nr: deliveryNumber,
    palletnumber: palletNumber,
  };
}

/** A query for those of a project's panels that fit all the selector's fields. */
export async function selectPanels(db: Db, project: Holder, selector: PanelSelector & { verified?: boolean }) {
  const { serialnumber, productID, withoutSerial, taken, verified } = selector;
  let panels = panelsOf(db, project).where(({ and }) => and(deliveredUnder(selector)));
  if (serialnumber)
    panels = panels.where('projectPanels.serialKey', '=', anyText(await keysInProject(db, project, [serialnumber])));
  if (productID) panels = panels.where('products.id', '=', productID);
  if (withoutSerial !== undefined) panels = panels.where('projectPanels.serial', withoutSerial ? 'is' : 'is not', null);
  if (taken !== undefined) panels = panels.where(isTaken(project), '=', taken);
  if (verified !== undefined) panels = panels.where('verified', '=', verified);
  return panels;
}

export async function findPanels(db: Db, project: Holder, query: PanelsQuery): Promise<ListSource<ProjectPanel>> {
  const matches = (await selectPanels(db, project, query))
    .select(['projectPanels.serial as serialnumber', 'quantity', 'ean', 'verified', 'pmax', 'vpm', 'ipm'])
    .select(isTaken(project).as('taken'))
    .where(containsWords(query.q, ['projectPanels.serial', 'products.name', 'palletNumber']));
  const sorts = { ADDED: 'projectPanels.id', SERIAL: 'projectPanels.serialKey' };
  return queryList(matches, { sorts, sortOrder: query.sortOrder, id: 'projectPanels.id' }, (rows) => rows.map(spelled));
}

export async function panelGroupsOf(db: Db, project: Holder): Promise<PanelGroup[]> {
  const count = (condition: unknown) => sql<number>`coalesce(sum(quantity) filter (where ${condition}), 0)`;
  const groups = await panelsOf(db, project)
    .select([
      'family',
      count(sql`true`).as('quantity'),
      count(sql`project_panels.serial is null`).as('withoutSerial'),
      count(sql`project_panels.serial is not null and not verified`).as('unverified'),
      count(isTaken(project)).as('taken'),
    ])
    .groupBy(['products.id', 'projectPanels.watts', 'orderNumber', 'deliveryNumber', 'palletNumber'])
    .orderBy(sql`products.search_text, products.id, order_number, delivery_number, pallet_number`)
    .execute();
  return groups.map(spelled);
}
