import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { logChanges } from '../../../core/change-log.ts';
import { PREVIEWED_ROWS } from '../../../http/imports.ts';
import { groupBy } from '../../../platform/batches.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { Problem } from '../../../platform/problem.ts';
import { findColumns, knowsHeaders, listHeaders, unusedColumns } from '../../../platform/spreadsheets/columns.ts';
import { readTable } from '../../../platform/spreadsheets/read-table.ts';
import { fileTooLarge, type Table } from '../../../platform/spreadsheets/table.ts';
import { asCoins } from '../../ledger/amounts.ts';
import { lockAccounts } from '../../ledger/lock-accounts.ts';
import { postEntries } from '../../ledger/post-entries.ts';
import { type AccountKey, coinAccount } from '../../ledger/tables.ts';
import { allProgrammes } from '../../programmes/programmes.ts';
import { lockInstallers } from '../../projects/installed-volume.ts';
import { HEADERS } from './headers.ts';
import { type Balance, type KnownPartner, readRows } from './read-rows.ts';
import type { ImportReport } from './schemas.ts';

const MOST_ROWS = 20_000;

export async function readBalanceFile(file: Buffer): Promise<Table> {
  const table = await readTable(file, knowsHeaders(HEADERS, {}));
  if (table.rows.length > MOST_ROWS) throw fileTooLarge(MOST_ROWS, 'rows');
  const { partnerID, erpnumber, partnerName, coins } = findColumns(table, HEADERS, {});
  if ((partnerID ?? erpnumber ?? partnerName) !== undefined && coins !== undefined) return table;
  const detail = `The file needs the columns "Coins" and "ERP number" or "Partner". It has: ${listHeaders(table.header.cells)}.`;
  throw new Problem(422, 'no_balance_columns', detail);
}

async function partnersOf(tx: Tx, brandId: number): Promise<KnownPartner[]> {
  const programmes = await allProgrammes(tx);
  const partners = await tx
    .selectFrom('partnerBrands as relation')
    .innerJoin('partners', 'partners.id', 'relation.partnerId')
    .leftJoin('programmeMembers as member', (join) =>
      join.onRef('member.partnerId', '=', 'relation.partnerId').on('member.brandId', '=', brandId),
    )
    .select(['partners.id', 'name', 'partnerNumber as erpnumber', 'programmeId'])
    .where('relation.brandId', '=', brandId)
    .execute();
  return partners.map((partner) => ({
    ...partner,
    programme: programmes.find(({ id }) => id === partner.programmeId),
  }));
}

interface Step {
  account: AccountKey;
  expiresAt: Date | null;
  amount: number;
}

async function importedBefore(tx: Tx, brandId: number, partnerIds: number[]): Promise<Step[]> {
  const columns = ['brandId', 'partnerId', 'unit', 'programmeId', 'expiresAt'] as const;
  const rows = await tx
    .selectFrom('ledgerEntries')
    .innerJoin('ledgerAccounts', 'ledgerAccounts.id', 'accountId')
    .select([...columns, sql<number>`sum(amount)`.as('amount')])
    .where('brandId', '=', brandId)
    .where('partnerId', '=', anyOf(partnerIds))
    .where('programmeId', 'is not', null)
    .where('cause', '=', 'OPENING_BALANCE')
    .groupBy(columns)
    .execute();
  return rows.map(({ expiresAt, amount, ...account }) => ({ account, expiresAt, amount }));
}

/** What turns the opening balances that were imported before into those of the file. */
function stepsBetween(before: Step[], balances: Balance[]): Step[] {
  const all = [
    ...balances.map(({ programme, partner, expiresAt, amount }) => ({
      account: coinAccount(programme, partner.id),
      expiresAt,
      amount,
    })),
    ...before.map((step) => ({ ...step, amount: -step.amount })),
  ];
  const lots = groupBy(all, ({ account, expiresAt }) =>
    [account.partnerId, account.programmeId, expiresAt?.getTime()].join(),
  );
  return [...lots.values()]
    .flatMap(([first, second]) => (first ? { ...first, amount: first.amount + (second?.amount ?? 0) } : []))
    .filter(({ amount }) => amount !== 0);
}

async function book(tx: Tx, actor: Actor, brandId: number, steps: Step[], now: Date): Promise<void> {
  const keys = steps.map(({ account }) => account);
  const accountOf = await lockAccounts(tx, keys, now);
  const entries = steps.map(({ account, ...step }) => ({
    ...step,
    accountId: accountOf(account).id,
    cause: 'OPENING_BALANCE',
  }));
  await postEntries(tx, entries, actor.userId, now);
  await logChanges(tx, actor, [{ entity: 'COINS', action: 'IMPORTED', brandId }], now);
}

/** A file states the whole opening balance of each partner in it, so a repeat books nothing, and a correction the difference. */
export async function importBalances(
  tx: Tx,
  actor: Actor,
  { brandId, table, dryRun }: { brandId: number; table: Table; dryRun: boolean },
  now: Date,
): Promise<ImportReport> {
  const columns = findColumns(table, HEADERS, {});
  const { balances, rejected, warnings } = readRows(table, columns, await partnersOf(tx, brandId), now);
  const partnerIds = balances.map(({ partner }) => partner.id);
  await lockInstallers(tx, partnerIds);
  const before = await importedBefore(tx, brandId, partnerIds);
  const steps = stepsBetween(before, balances);
  if (!dryRun && steps.length > 0) await book(tx, actor, brandId, steps, now);

  const partnersIn = (some: Step[]) => new Set(some.map(({ account }) => account.partnerId));
  const [changing, known] = [partnersIn(steps), partnersIn(before)];
  const changes = balances.filter(({ partner }) => changing.has(partner.id));
  const updated = changes.filter(({ partner }) => known.has(partner.id)).length;
  return {
    created: changes.length - updated,
    updated,
    unchanged: balances.length - changes.length,
    coins: asCoins(steps.reduce((sum, { amount }) => sum + amount, 0)),
    rejected,
    warnings,
    unusedColumns: unusedColumns(table, columns),
    skippedSheets: table.skippedSheets,
    preview: changes
      .slice(0, PREVIEWED_ROWS)
      .map((balance) => ({ ...balance, programme: balance.programme.name, coins: asCoins(balance.amount) })),
  };
}
