import type { Actor } from '../../core/actor.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import type { Db } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';

export interface Holder {
  brandId: number;
  partnerId: number;
}

/** The partner that a call is about: the caller's own company, or the one that staff name. */
export async function holderOf(db: Db, actor: Actor, query: { brand?: string; partnerID?: number }): Promise<Holder> {
  const { id: brandId } = await actorBrand(db, actor, query.brand);
  const partnerId = query.partnerID ?? actor.partnerId;
  if (!partnerId) throw invalidInput([{ pointer: '/partnerID', code: 'required', detail: 'This field is required' }]);
  await checkPartnerInReach(db, actor, partnerId, brandId);
  return { brandId, partnerId };
}
