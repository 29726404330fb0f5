import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import { inTransaction, type Tx } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { Problem } from '../../platform/problem.ts';
import { refreshListings } from '../listings/refresh-listings.ts';
import { NO_HOURS } from '../opening-hours/schemas.ts';
import { createPartners } from '../partners/write-partners.ts';
import { checkStore } from './check-store.ts';
import { brandOfStore, readStore } from './describe-stores.ts';
import { findPosition, type Position } from './find-position.ts';
import { lockStore, refuseSharedStores } from './lock-stores.ts';
import type { NewStoreBody, StorePatch, StoreWithGoods } from './schemas.ts';
import { changeErpNumber, moveStore } from './staff-fields.ts';
import { ownFieldsOf, realChanges, tidyAddress } from './store-fields.ts';
import { createStores, replaceAssortments, updateStore } from './write-stores.ts';

/** The partner that is named, else the actor's company, else a new one as an import would make it. */
async function partnerFor(tx: Tx, actor: Actor, brandId: number, body: NewStoreBody, now: Date): Promise<number> {
  const id = body.partnerID ?? actor.partnerId;
  if (id === null) {
    const company = { name: body.displayname, country: body.address.country, relation: {} };
    const created = await createPartners(tx, brandId, [{ ...company, approval: 'APPROVED' }], now);
    const partnerId = created[0]?.id as number;
    await logChanges(tx, actor, [{ entity: 'PARTNER', entityId: partnerId, action: 'CREATED', partnerId }], now);
    return partnerId;
  }
  await checkPartnerInReach(tx, actor, id, brandId);
  const partner = await tx.selectFrom('partners').select('approval').where('id', '=', id).executeTakeFirstOrThrow();
  if (partner.approval === 'APPROVED') return id;
  throw new Problem(422, 'partner_not_approved', 'Approve the partner before adding stores to it.');
}

/** Adds an approved store. If its address cannot be placed, it has no pin and is not listed. */
export async function addStore(
  platform: Platform,
  actor: Actor,
  body: NewStoreBody,
  slug?: string,
): Promise<StoreWithGoods> {
  const { db, clock } = platform;
  const { partnerID: _, erpnumber, productIDs = [], classOfGoodsIDs = [], ...given } = body;
  const brand = await actorBrand(db, actor, slug);
  const address = tidyAddress(given.address);
  await checkStore(db, brand.id, { ...given, productIDs, classOfGoodsIDs }, address);
  const position = (await findPosition(platform, given.address, address)) as Position;

  return inTransaction(db, async (tx) => {
    const now = clock();
    const partnerId = await partnerFor(tx, actor, brand.id, body, now);
    const fields = { ...ownFieldsOf(given, NO_HOURS), ...address, ...position, name: body.displayname, partnerId };
    const [id] = (await createStores(tx, brand.id, [{ ...fields, approval: 'APPROVED', source: 'PORTAL' }], now)) as [
      number,
    ];
    if (erpnumber) await changeErpNumber(tx, actor, id, brand.id, erpnumber);
    await replaceAssortments(tx, brand.id, [{ storeId: id, productIds: productIDs, classIds: classOfGoodsIDs }]);
    await logChanges(tx, actor, [{ entity: 'STORE', entityId: id, action: 'CREATED', partnerId }], now);
    await refreshListings(tx, [id], now);
    return readStore(tx, actor, id, brand, now);
  });
}

const FIELDS_OF_ONE_BRAND = ['erpnumber', 'productIDs', 'classOfGoodsIDs'];

export async function changeStore(
  platform: Platform,
  actor: Actor,
  { id, slug }: { id: number; slug?: string },
  patch: StorePatch,
  precondition?: (tx: Tx) => Promise<void>,
): Promise<StoreWithGoods> {
  const { db, clock } = platform;
  const brand = await brandOfStore(db, actor, id, slug);
  const before = await readStore(db, actor, id, brand, clock());
  const changes = realChanges(before, patch);
  if (Object.keys(changes).length === 0) {
    if (precondition) await inTransaction(db, precondition);
    return before;
  }
  const address = tidyAddress({ ...before.address, ...changes.address });
  await checkStore(db, brand.id, changes, address);
  const location = changes.address && { ...address, ...(await findPosition(platform, changes.address, address)) };

  return inTransaction(db, async (tx) => {
    await precondition?.(tx);
    const now = clock();
    const { erpnumber, partnerID, visible, productIDs, classOfGoodsIDs } = changes;
    const store = await lockStore(tx, actor, id, brand.id);
    if (visible !== undefined) await refuseSharedStores(tx, actor, [id]);
    if (erpnumber !== undefined) await changeErpNumber(tx, actor, id, brand.id, erpnumber || null);
    if (partnerID) await moveStore(tx, actor, store, partnerID, now);
    if (productIDs || classOfGoodsIDs) {
      const goods = {
        productIds: productIDs ?? before.productIDs,
        classIds: classOfGoodsIDs ?? before.classOfGoodsIDs,
      };
      await replaceAssortments(tx, brand.id, [{ storeId: id, ...goods }]);
    }
    await updateStore(tx, id, { ...ownFieldsOf(changes, store.hours), ...location }, now);

    const change = {
      entity: 'STORE',
      entityId: id,
      action: 'UPDATED',
      partnerId: partnerID ?? store.partnerId,
    } as const;
    const fields = Object.keys(changes);
    await logChanges(
      tx,
      actor,
      [
        { ...change, fields: fields.filter((name) => !FIELDS_OF_ONE_BRAND.includes(name)) },
        { ...change, fields: fields.filter((name) => FIELDS_OF_ONE_BRAND.includes(name)), brandId: brand.id },
      ],
      now,
    );
    await refreshListings(tx, [id], now);
    return readStore(tx, actor, id, brand, now);
  });
}
