import { type Actor, forbidden } from '../../core/actor.ts';
import { checkPartnerInReach } from '../../core/scope.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { type Fault, invalidInput } from '../../platform/problem.ts';
import { loadVocabulary } from '../vocabularies/vocabulary.ts';
import { type Choices, NO_CHOICES, type Selection } from './choices.ts';
import type { Draft } from './schemas.ts';

function faultsIn<Item>(field: string, items: Item[], isKnown: (item: Item) => boolean): Fault[] {
  return items.flatMap((item, index) =>
    isKnown(item) ? [] : { pointer: `/${field}/${index}`, code: 'invalid_value', detail: `There is no ${item}` },
  );
}

/** A product that has left the catalog may stay: without it, the locator would suddenly show every store. */
async function checkChoices(db: Db, brandId: number, choices: Choices, before: Choices): Promise<void> {
  const { CATEGORY, SERVICE, TIER } = await loadVocabulary(db);
  const products = await db
    .selectFrom('products')
    .select('id')
    .where('brandId', '=', brandId)
    .where('id', '=', anyOf(choices.productIDs))
    .execute();
  const productIds = [...products.map(({ id }) => id), ...before.productIDs];
  const faults = [
    ...faultsIn('categories', choices.categories, (code) => CATEGORY.has(code)),
    ...faultsIn('services', choices.services, (code) => SERVICE.has(code)),
    ...faultsIn('tiers', choices.tiers, (code) => TIER.has(code)),
    ...faultsIn('productIDs', choices.productIDs, (id) => productIds.includes(id)),
  ];
  if (faults.length > 0) throw invalidInput(faults);
}

/** What a request makes of a selection, or of a new one. A partner can select only its own stores. */
export async function checkedSelection(
  db: Db,
  actor: Actor,
  brandId: number,
  { partnerID, ...changes }: Omit<Draft, 'brand'>,
  before: Selection = { partnerId: actor.partnerId, choices: NO_CHOICES },
): Promise<Selection> {
  const partnerId = partnerID === undefined ? before.partnerId : partnerID;
  if (partnerId !== null) await checkPartnerInReach(db, actor, partnerId, brandId);
  else if (actor.reach === 'COMPANY') throw forbidden("A partner's locator shows only its own stores.");

  const choices = { ...before.choices, ...changes };
  await checkChoices(db, brandId, choices, before.choices);
  return { partnerId, choices };
}
