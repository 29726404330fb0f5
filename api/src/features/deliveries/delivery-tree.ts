import type { Actor } from '../../core/actor.ts';
import { actorBrand } from '../../core/scope.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { flashPanelOf, searchPanels } from './find-panels.ts';
import type { DeliverySearch, FlashPanel, TreeNode } from './schemas.ts';

const MOST_PANELS = 20_000;

const LEVELS = [
  { type: 'ORDER', field: 'orderNumber', criterion: 'orderERP' },
  { type: 'DELIVERY', field: 'deliveryNumber', criterion: 'shippingERP' },
  { type: 'PALLET', field: 'palletNumber', criterion: 'palletNr' },
] as const;

const leafOf = (panel: FlashPanel, search: DeliverySearch): TreeNode => ({
  type: 'PANEL',
  number: panel.serialNumber,
  childrenSize: 0,
  leafSize: 1,
  childrenRequest: { ...search, serialNumber: panel.serialNumber },
  children: [],
  panel,
});

/** Panels that lack a level's number skip that level. */
function nodesOf(panels: FlashPanel[], search: DeliverySearch, depth = 0): TreeNode[] {
  const level = LEVELS[depth];
  if (!level) return panels.map((panel) => leafOf(panel, search));
  const { type, field, criterion } = level;
  return [...groupBy(panels, (panel) => panel[field]?.toUpperCase()).values()].flatMap((group) => {
    const number = group[0]?.[field];
    if (!number) return nodesOf(group, search, depth + 1);
    const childrenRequest = { ...search, [criterion]: number };
    const children = nodesOf(group, childrenRequest, depth + 1);
    return { type, number, childrenSize: children.length, leafSize: group.length, childrenRequest, children };
  });
}

export async function findTree(
  db: Db,
  actor: Actor,
  search: DeliverySearch,
  { brand, fetchChildren }: { brand?: string; fetchChildren: boolean },
): Promise<TreeNode[]> {
  const brandId = search.salesOrgBrandID ?? (await actorBrand(db, actor, brand)).id;
  if (!actor.brandIds.includes(brandId)) throw new Problem(404, 'unknown_brand', `You have no brand ${brandId}.`);
  const panels = await (await searchPanels(db, actor, brandId, search))
    .orderBy('orderNumber')
    .orderBy('deliveryNumber')
    .orderBy('palletNumber')
    .orderBy('deliveredPanels.serialKey')
    .limit(MOST_PANELS + 1)
    .execute();
  if (panels.length > MOST_PANELS) {
    throw new Problem(
      422,
      'too_many_panels',
      `More than ${MOST_PANELS} panels match. Narrow the search, or download the report.`,
    );
  }
  const nodes = nodesOf(panels.map(flashPanelOf), { ...search, salesOrgBrandID: brandId });
  return fetchChildren ? nodes : nodes.map((node) => ({ ...node, children: [] }));
}
