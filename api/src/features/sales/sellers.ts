import { type Selectable, sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { checkPartnerInReach, partnerInReach } from '../../core/scope.ts';
import { email, id, line, numeric } from '../../http/fields.ts';
import { containsWords, type ListSource, listQuery, queryList } from '../../http/lists.ts';
import { personName } from '../../http/person-fields.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import type { Tables } from '../../platform/database/tables.ts';
import { notFound, Problem } from '../../platform/problem.ts';
import { refuse } from './read-items.ts';

export const seller = z
  .object({
    id,
    partnerID: id,
    name: z.string(),
    firstname: z.string(),
    lastname: z.string(),
    email: z.string().nullable(),
    staffNumber: z.string().nullable(),
  })
  .meta({ id: 'Seller' });
type Seller = z.infer<typeof seller>;

export const newSeller = z.strictObject({
  partnerID: id.optional().describe('For staff'),
  firstname: personName,
  lastname: personName,
  email: email.nullish(),
  staffNumber: line(50).nullish(),
});

export const sellersQuery = listQuery(['NAME', 'ID'], 'NAME_ASC').extend({ partnerID: numeric(id).optional() });

const describe = ({ partnerId, ...row }: Selectable<Tables['sellers']>): Seller => ({
  ...row,
  partnerID: partnerId,
  name: `${row.firstname} ${row.lastname}`,
});

const logChange = (tx: Tx, actor: Actor, partnerId: number, now: Date): Promise<void> =>
  logChanges(
    tx,
    actor,
    [{ entity: 'PARTNER', entityId: partnerId, action: 'UPDATED', fields: ['sellers'], partnerId }],
    now,
  );

export function findSellers(
  db: Db,
  actor: Actor,
  { q, partnerID, sortOrder }: z.infer<typeof sellersQuery>,
): ListSource<Seller> {
  let matches = db
    .selectFrom('sellers')
    .selectAll()
    .where(partnerInReach(actor, 'sellers.partnerId'))
    .where(containsWords(q, ['firstname', 'lastname', 'email', 'staffNumber']));
  if (partnerID) matches = matches.where('partnerId', '=', partnerID);
  const sorts = { NAME: sql`lower(lastname || ' ' || firstname)` };
  return queryList(matches, { sorts, sortOrder, id: 'id' }, (rows) => rows.map(describe));
}

export async function addSeller(
  tx: Tx,
  actor: Actor,
  { partnerID, ...form }: z.infer<typeof newSeller>,
  now: Date,
): Promise<Seller> {
  const partnerId = partnerID ?? actor.partnerId ?? refuse('/partnerID', 'required', 'A seller belongs to a partner');
  await checkPartnerInReach(tx, actor, partnerId);
  const insert = tx.insertInto('sellers').values({ ...form, partnerId });
  const row = await insert
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) {
    const [code, detail] = ['email_in_use', 'Another of your sellers has this e-mail address.'];
    throw new Problem(409, code, detail, [{ pointer: '/email', code, detail }]);
  }
  await logChange(tx, actor, partnerId, now);
  return describe(row);
}

export async function deleteSeller(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const own = tx.deleteFrom('sellers').where('id', '=', id).where(partnerInReach(actor, 'sellers.partnerId'));
  const row = await own.returning('partnerId').executeTakeFirst();
  if (!row) throw notFound('seller');
  await logChange(tx, actor, row.partnerId, now);
}
