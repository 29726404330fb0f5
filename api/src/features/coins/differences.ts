import { sql } from 'kysely';
import { groupBy } from '../../platform/batches.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import type { Db } from '../../platform/database/db.ts';
import { type AccountKey, COIN } from '../ledger/tables.ts';
import { type Award, PROJECT_CAUSES } from './tables.ts';

/** A project's coins in one account and with one expiry, where the ledger has other than what is due. */
export interface Difference {
  projectId: number;
  account: AccountKey;
  expiresAt: Date | null;
  due: number;
  booked: number;
}

function loadBooked(db: Db, projectIds: number[]) {
  const columns = ['brandId', 'partnerId', 'programmeId', 'expiresAt'] as const;
  return db
    .selectFrom('ledgerEntries')
    .innerJoin('ledgerAccounts', 'ledgerAccounts.id', 'accountId')
    .select([...columns, sql<number>`subject_id`.as('projectId'), sql<number>`sum(amount)`.as('amount')])
    .where('subject', '=', 'PROJECT')
    .where('subjectId', '=', anyOf(projectIds))
    .where('cause', 'in', PROJECT_CAUSES)
    .groupBy([...columns, 'subjectId'])
    .execute();
}

/** Compares awards with the ledger itself. A project that has moved to another installer differs in two accounts. */
export async function findDifferences(db: Db, awards: Award[]): Promise<Difference[]> {
  const projectIds = awards.map(({ projectId }) => projectId);
  const amounts = [
    ...(await loadBooked(db, projectIds)).map((row) => ({ ...row, due: 0, booked: row.amount })),
    ...awards.map((award) => ({ ...award, due: award.amount, booked: 0 })),
  ];
  const places = groupBy(amounts, (row) =>
    [row.projectId, row.partnerId, row.programmeId, row.expiresAt?.getTime()].join(),
  );
  return [...places.values()].flatMap(([first, second]) => {
    if (!first) return [];
    const { projectId, brandId, partnerId, programmeId, expiresAt, booked } = first;
    const { due } = second ?? first;
    const account = { brandId, partnerId, programmeId, unit: COIN };
    return due === booked ? [] : { projectId, account, expiresAt, due, booked };
  });
}
