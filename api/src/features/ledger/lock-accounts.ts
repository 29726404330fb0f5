import { sql } from 'kysely';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { expireLapsed } from './expire.ts';
import type { Account, AccountKey } from './tables.ts';

const nameOf = ({ brandId, partnerId, unit, programmeId }: AccountKey): string =>
  [brandId, partnerId, unit, programmeId].join();

/**
 * Opens the accounts that are missing, locks all until the transaction ends, and lets expire what has lapsed.
 * Lock projects before accounts, and coins before money. The result gives the account for a key.
 */
export async function lockAccounts(tx: Tx, keys: AccountKey[], now: Date): Promise<(key: AccountKey) => Account> {
  const wanted = sql`(
    select distinct "brandId" as brand_id, "partnerId" as partner_id, unit, "programmeId" as programme_id
    from jsonb_to_recordset(${JSON.stringify(keys)}::jsonb)
      as key ("brandId" int, "partnerId" int, unit text, "programmeId" int)) as wanted`;
  const isWanted = sql`(account.partner_id, account.brand_id, account.unit) = (wanted.partner_id, wanted.brand_id, wanted.unit)
    and account.programme_id is not distinct from wanted.programme_id`;

  await sql`
    insert into ledger_accounts (brand_id, partner_id, unit, programme_id)
    select * from ${wanted} where not exists (select from ledger_accounts as account where ${isWanted})
    order by 1, 2, 3, 4
    on conflict do nothing`.execute(tx);
  const { rows } = await sql<Account>`
    select account.* from ledger_accounts as account join ${wanted} on ${isWanted}
    order by account.id for no key update of account`.execute(tx);

  const accounts = await expireLapsed(tx, rows, 'at lapse', now);
  const byName = new Map(accounts.map((account) => [nameOf(account), account]));
  return (key) => {
    const account = byName.get(nameOf(key));
    if (!account) throw new Error(`The account ${nameOf(key)} is not locked.`);
    return account;
  };
}

export const lockAccount = async (tx: Tx, key: AccountKey, now: Date): Promise<Account> =>
  (await lockAccounts(tx, [key], now))(key);

/** Writes every expiry that is due, or those of one partner. It holds one account at a time, so it cannot deadlock. */
export async function expireDueAccounts(db: Db, now: Date, partnerId?: number): Promise<void> {
  let due = db.selectFrom('ledgerAccounts').selectAll().where('nextExpiryAt', '<=', now);
  if (partnerId) due = due.where('partnerId', '=', partnerId);
  for (const account of await due.execute()) await inTransaction(db, (tx) => lockAccount(tx, account, now));
}
