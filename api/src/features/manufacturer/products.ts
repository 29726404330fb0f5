import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { nameIn } from '../../core/languages.ts';
import { id } from '../../http/fields.ts';
import { groupBy } from '../../platform/batches.ts';
import type { Db } from '../../platform/database/db.ts';
import { findCampaigns } from '../campaigns/find-campaigns.ts';
import { campaign, campaignsQuery } from '../campaigns/schemas.ts';
import { loadClassTree } from '../catalog/class-tree.ts';
import { productInReach } from '../catalog/list-products.ts';

const MOST_CAMPAIGNS = 1000;

export const productCampaigns = z.object({
  productID: id,
  campaigns: z.array(campaign.pick({ id: true, name: true, startsOn: true, endsOn: true, status: true })),
});

export async function campaignsOfProducts(
  db: Db,
  actor: Actor,
  productIds: number[],
  now: Date,
): Promise<z.infer<typeof productCampaigns>[]> {
  const list = [];
  for (const productID of new Set(productIds)) {
    await productInReach(db, actor, productID);
    const campaigns = await findCampaigns(db, actor, campaignsQuery.parse({ productID }), now);
    list.push({ productID, campaigns: await campaigns.page(0, MOST_CAMPAIGNS) });
  }
  return list;
}

interface ClassNode {
  id: number;
  name: string;
  children: ClassNode[];
}

export const classNode: z.ZodType<ClassNode, ClassNode> = z
  .object({
    id,
    name: z.string(),
    get children() {
      return z.array(classNode);
    },
  })
  .meta({ id: 'ClassOfGoodsNode' });

export async function classHierarchy(db: Db, brandId: number, language: string): Promise<ClassNode[]> {
  const byParent = groupBy((await loadClassTree(db, brandId)).classes, ({ parentId }) => parentId);
  const below = (parentId: number | null): ClassNode[] =>
    (byParent.get(parentId) ?? []).map(({ id, names }) => ({ id, name: nameIn(names, language), children: below(id) }));
  return below(null);
}
