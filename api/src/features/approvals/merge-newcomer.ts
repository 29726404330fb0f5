import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { eraseNewcomer } from '../partners/erase-newcomer.ts';
import type { CompanyColumns } from '../partners/tables.ts';
import { updatePartner } from '../partners/write-partners.ts';
import { mergeStores } from '../store-merging/merge-stores.ts';
import { updateStores } from '../stores/write-stores.ts';
import { loadOrgunits } from './load-orgunits.ts';
import type { Orgunit } from './schemas.ts';
import type { Application } from './tables.ts';

const ADDRESS = ['street', 'nr', 'complement', 'zipcode', 'city', 'state', 'lat', 'lng'] as const;
const DETAILS = ['legalName', 'phone', 'fax', 'email', 'homepage', 'legalForm', 'managementBody', 'contact'] as const;
const NUMBERS = ['taxnumber', 'crnumber', 'crcity', 'gln', 'termsAcceptedAt'] as const;

export async function getMergeTarget(tx: Tx, { brandId }: Application, id: number): Promise<Orgunit> {
  const [target] = await loadOrgunits(tx, brandId, [id]);
  const records = tx.selectFrom(target?.kind === 'STORE' ? 'stores' : 'partners').select('approval');
  const record = await records.where('id', '=', id).executeTakeFirst();
  if (target?.partner.active && record?.approval === 'APPROVED') return target;
  throw new Problem(422, 'invalid_merge_target', 'Merge into an approved store or an active partner of this brand.');
}

/** What the kept company lacks. An address is taken whole or not at all, and a VAT number only within its country. */
function gainedColumns(kept: CompanyColumns, newcomer: CompanyColumns): Partial<CompanyColumns> {
  const inSameCountry = kept.country === newcomer.country;
  const lacksAddress = inSameCountry && !kept.street && !kept.zipcode && !kept.city;
  const columns = [
    ...DETAILS,
    ...NUMBERS,
    ...(inSameCountry ? ['salestaxid' as const] : []),
    ...(lacksAddress ? ADDRESS : []),
  ];
  return Object.fromEntries(columns.map((column) => [column, kept[column] ?? newcomer[column]]));
}

async function checkOnlyNew(tx: Tx, brandId: number, partnerId: number): Promise<void> {
  const users = tx.selectFrom('users').select('id').where('partnerId', '=', partnerId);
  const otherBrands = tx
    .selectFrom('partnerBrands')
    .select('brandId as id')
    .where('partnerId', '=', partnerId)
    .where('brandId', '!=', brandId);
  if (await users.union(otherBrands).executeTakeFirst()) {
    throw new Problem(
      409,
      'newcomer_in_use',
      'The newcomer already has users or other brands, so it cannot be merged.',
    );
  }
}

/** Dissolves the newcomer's company in the target's. A store is merged with a store, and becomes a partner's branch. */
export async function mergeNewcomer(
  tx: Tx,
  actor: Actor,
  application: Application,
  { newcomerId, target }: { newcomerId: number; target: Orgunit },
  now: Date,
): Promise<void> {
  const { orgunitId, kind, brandId } = application;
  const partnerId = target.partner.id;
  const mergesStores = kind === 'STORE' && target.kind === 'STORE';
  await checkOnlyNew(tx, brandId, newcomerId);

  // The record of the decision would go with the rows that are deleted below.
  const kept = kind === 'PARTNER' ? { partnerId } : { storeId: mergesStores ? target.orgunitID : orgunitId };
  await tx.updateTable('approvals').set(kept).where('orgunitId', '=', orgunitId).execute();

  const company = (id: number): Promise<CompanyColumns> =>
    tx.selectFrom('partners').selectAll().where('id', '=', id).forUpdate().executeTakeFirstOrThrow();
  await updatePartner(tx, partnerId, gainedColumns(await company(partnerId), await company(newcomerId)), now);
  if (mergesStores) await mergeStores(tx, actor, target.orgunitID, [orgunitId], now);
  const stores = await tx.selectFrom('stores').select('id').where('partnerId', '=', newcomerId).execute();
  const moves = stores.map(({ id }) => ({ id, partnerId }));
  await updateStores(tx, moves, now);
  await eraseNewcomer(tx, newcomerId);
  await logChanges(tx, actor, [{ entity: 'PARTNER', entityId: partnerId, action: 'MERGED', partnerId, brandId }], now);
}
