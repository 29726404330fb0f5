import { type InferResult, type RawBuilder, sql } from 'kysely';
import { type Actor, acting, can } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { containsWords, type ListSource, queryList } from '../../http/lists.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { projectInReach } from '../projects/reach.ts';
import { loadSerialPrefixes } from '../projects/serial-keys.ts';
import { readSerial } from '../projects/serials.ts';
import { palletInReach, readDelivery } from './find-deliveries.ts';
import type { FlashPanel, Numbers, PanelsQuery } from './schemas.ts';

const SORTS = { SERIAL: 'deliveredPanels.serialKey', PALLET: 'palletNumber', PMAX: 'pmax' };

function visibleProjectId(actor: Actor): RawBuilder<number | null> {
  if (!can(actor, 'projects.read')) return sql`null::int`;
  const inReach = projectInReach(acting(actor, 'projects.read'));
  return sql`(select id from projects where id = claimed_serials.project_id and ${inReach})`;
}

const panelsOfBrand = (db: Db, actor: Actor, brandId: number) =>
  db
    .selectFrom('deliveredPanels')
    .innerJoin('pallets', 'pallets.id', 'palletId')
    .innerJoin('products', 'products.id', 'productId')
    .leftJoin('claimedSerials', (join) =>
      join
        .on('claimedSerials.brandId', '=', brandId)
        .onRef('claimedSerials.serialKey', '=', 'deliveredPanels.serialKey'),
    )
    .select(['serial as serialNumber', 'orderNumber', 'deliveryNumber', 'palletNumber', 'deliveredOn'])
    .select(['products.name as model', 'ean', 'pmax', 'vpm', 'ipm', 'productId'])
    .select(sql<boolean>`claimed_serials.project_id is not null`.as('registered'))
    .select(visibleProjectId(actor).as('projectId'))
    .where('deliveredPanels.brandId', '=', brandId)
    .where('pallets.brandId', '=', brandId);

type Panels = ReturnType<typeof panelsOfBrand>;

export const flashPanelOf = ({ productId, projectId, ...panel }: InferResult<Panels>[number]): FlashPanel => ({
  ...panel,
  productID: productId,
  projectID: projectId,
});

/** Anyone finds a whole number. A final `*` stands for any ending, but only within the deliveries that one manages. */
function hasNumber(
  actor: Actor,
  column: RawBuilder<unknown>,
  wanted: string,
  capitals = sql`upper(${wanted})`,
): RawBuilder<boolean> {
  if (!wanted.endsWith('*') || !can(actor, 'deliveries.write')) return sql`${column} = ${capitals}`;
  return sql`(starts_with(${column}, left(${capitals}, -1)) and ${palletInReach(acting(actor, 'deliveries.write'))})`;
}

async function withNumbers(db: Db, actor: Actor, brandId: number, numbers: Numbers): Promise<Panels> {
  const { serialNumber, palletNr, shippingERP, orderERP } = numbers;
  const onPallet = (number: string): RawBuilder<boolean> => hasNumber(actor, sql`upper(pallet_number)`, number);
  let panels = panelsOfBrand(db, actor, brandId);
  if (orderERP) panels = panels.where(hasNumber(actor, sql`upper(order_number)`, orderERP));
  if (shippingERP) panels = panels.where(hasNumber(actor, sql`upper(delivery_number)`, shippingERP));
  if (palletNr) panels = panels.where(onPallet(palletNr));
  if (!serialNumber) return panels;

  const prefixes = await loadSerialPrefixes(db, brandId);
  // A stored serial may itself begin like a prefix.
  for (const key of new Set([prefixes, []].map((removed) => readSerial(serialNumber, removed).key))) {
    const withSerial = panels.where(hasNumber(actor, sql`delivered_panels.serial_key`, key, sql`${key}::text`));
    if (await withSerial.limit(1).executeTakeFirst()) return withSerial;
  }
  return panels.where(onPallet(serialNumber));
}

/** The panels that have all the given numbers. */
export function searchPanels(db: Db, actor: Actor, brandId: number, numbers: Numbers): Promise<Panels> {
  const { serialNumber, palletNr, shippingERP, orderERP } = numbers;
  if (serialNumber || palletNr || shippingERP || orderERP) return withNumbers(db, actor, brandId, numbers);
  throw new Problem(400, 'number_required', 'Give a serial, pallet, delivery or order number.');
}

async function panelsAskedFor(db: Db, actor: Actor, { brand, deliveryID, ...numbers }: PanelsQuery): Promise<Panels> {
  if (!deliveryID) return searchPanels(db, actor, (await actorBrand(db, actor, brand)).id, numbers);
  const { brandId } = await readDelivery(db, acting(actor, 'deliveries.write'), deliveryID);
  return (await withNumbers(db, actor, brandId, numbers)).where('deliveryId', '=', deliveryID);
}

export async function findPanels(db: Db, actor: Actor, query: PanelsQuery): Promise<ListSource<FlashPanel>> {
  const words = containsWords(query.q, ['serial', 'palletNumber', 'products.name']);
  const matches = (await panelsAskedFor(db, actor, query)).where(words);
  return queryList(matches, { sorts: SORTS, sortOrder: query.sortOrder, id: SORTS.SERIAL }, (rows) =>
    rows.map(flashPanelOf),
  );
}
