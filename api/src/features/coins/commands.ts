import { sql } from 'kysely';
import type { Command } from '../../cli/command.ts';
import { batches } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { type Db, inTransaction, type Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { asCoins } from '../ledger/amounts.ts';
import { checkAccounts } from '../ledger/check-accounts.ts';
import { coinsDue } from './coins-due.ts';
import { findDifferences } from './differences.ts';
import { loadFacts } from './load-facts.ts';
import { IS_PENDING } from './pending.ts';
import { PROJECT_CAUSES } from './tables.ts';

/** A project that waits for a job is compared with what it was due when it was last settled. */
async function checkProjects(tx: Tx, ids: number[], now: Date): Promise<string[]> {
  const projects = await tx.selectFrom('projects').selectAll().where('id', '=', anyOf(ids)).orderBy('id').execute();
  const pending = tx.selectFrom('projectCoins as award').selectAll().where('projectId', '=', anyOf(ids));
  const waiting = new Map((await pending.where(IS_PENDING).execute()).map((award) => [award.projectId, award]));
  const facts = await loadFacts(tx, projects);
  const awards = facts.map((own) => waiting.get(own.project.id) ?? coinsDue(own, now));

  const outdated = awards.filter((award, index) =>
    (['partnerId', 'amount', 'held', 'watts'] as const).some((field) => award[field] !== facts[index]?.before?.[field]),
  );
  return [
    ...(await findDifferences(tx, awards)).map(
      ({ projectId, account, due, booked }) =>
        `Project ${projectId}: partner ${account.partnerId} is due ${asCoins(due)} coins, but has got ${asCoins(booked)}.`,
    ),
    ...outdated.map(({ projectId }) => `Project ${projectId}: its coin status does not match its panels.`),
  ];
}

async function checkOrphans(db: Db): Promise<string[]> {
  const orphans = await db
    .selectFrom('ledgerEntries')
    .select(['accountId', 'position'])
    .where('cause', 'in', PROJECT_CAUSES)
    .where(
      sql<boolean>`not exists (select from projects where subject = 'PROJECT' and id = subject_id and status <> 'CONCEPT')`,
    )
    .execute();
  return orphans.map(({ accountId, position }) => `Account ${accountId}: entry ${position} has no registered project.`);
}

/** Each batch sees one moment of the database, so the server can go on working. */
async function checkInBatches(
  db: Db,
  rows: { id: number }[],
  check: (tx: Tx, ids: number[]) => Promise<string[]>,
): Promise<string[]> {
  const differences: string[] = [];
  for (const ids of batches(rows.map(({ id }) => id))) {
    await inTransaction(db, async (tx) => {
      await sql`set transaction isolation level repeatable read, read only`.execute(tx);
      differences.push(...(await check(tx, ids)));
    });
  }
  return differences;
}

export const checkCommand: Command<object> = async ({ db, clock }, _args, terminal) => {
  const accounts = await db.selectFrom('ledgerAccounts').select('id').orderBy('id').execute();
  const projects = await db
    .selectFrom('projects')
    .select('id')
    .where('status', '!=', 'CONCEPT')
    .orderBy('id')
    .execute();
  const differences = [
    ...(await checkInBatches(db, accounts, (tx, ids) => checkAccounts(tx, ids, clock()))),
    ...(await checkInBatches(db, projects, (tx, ids) => checkProjects(tx, ids, clock()))),
    ...(await checkOrphans(db)),
  ];
  for (const difference of differences) terminal.print(difference);

  const checked = `Accounts checked: ${accounts.length}. Projects checked: ${projects.length}.`;
  if (differences.length > 0)
    throw new Problem(409, 'ledger_differs', `${checked} Differences: ${differences.length}.`);
  terminal.print(`${checked} Everything agrees.`);
};
