import { sql } from 'kysely';
import type { Tx } from '../../platform/database/db.ts';
import { lockAccounts } from '../ledger/lock-accounts.ts';
import { postEntries } from '../ledger/post-entries.ts';
import type { ProjectRow } from '../projects/tables.ts';
import { coinsDue, type Facts } from './coins-due.ts';
import { type Difference, findDifferences } from './differences.ts';
import { lockLevels, type Member, raiseLevels } from './levels.ts';
import { loadFacts } from './load-facts.ts';
import type { Award, CoinCause } from './tables.ts';

const causeOf = ({ due, booked }: Difference): CoinCause =>
  booked === 0 ? 'EARNED' : due === 0 ? 'TAKEN_BACK' : 'CORRECTED';

/** Those whose volume may change: the installer, and the one that the project is taken from. */
function membersOf({ project, programmes, installer, before }: Facts): Member[] {
  const candidates = [{ ...installer, partnerId: project.installerId }, ...(before ? [before] : [])];
  return candidates.flatMap(({ partnerId, programmeId }) =>
    programmes.filter(({ id }) => id === programmeId).map((programme) => ({ programme, partnerId })),
  );
}

async function saveAwards(tx: Tx, awards: Award[]): Promise<void> {
  const changing = sql.raw(
    'partner_id, programme_id, revision, status, reason, amount, held, lines, expires_at, watts, counted_at',
  );
  await sql`
    insert into project_coins (project_id, brand_id, ${changing})
    select * from jsonb_to_recordset(${JSON.stringify(awards)}::jsonb) as award (
      "projectId" int, "brandId" int, "partnerId" int, "programmeId" int, revision int, status text, reason text,
      amount bigint, held bigint, lines jsonb, "expiresAt" timestamptz, watts int, "countedAt" timestamptz)
    on conflict (project_id) do update set (${changing}) = (select ${changing} from (select excluded.*) as award)`.execute(
    tx,
  );
}

async function book(tx: Tx, differences: Difference[], authorId: number | null, now: Date): Promise<void> {
  if (differences.length === 0) return;
  const keys = differences.map(({ account }) => account);
  const accountOf = await lockAccounts(tx, keys, now);
  const entries = differences.map((difference) => ({
    accountId: accountOf(difference.account).id,
    amount: difference.due - difference.booked,
    cause: causeOf(difference),
    subject: 'PROJECT',
    subjectId: difference.projectId,
    expiresAt: difference.expiresAt,
  }));
  await postEntries(tx, entries, authorId, now);
}

/** Writes the difference between what locked projects are due and what the ledger has for them. */
export async function settleCoins(tx: Tx, projects: ProjectRow[], authorId: number | null, now: Date): Promise<void> {
  const settled = projects.filter(({ status }) => status !== 'CONCEPT');
  if (settled.length === 0) return;
  const facts = await loadFacts(tx, settled);
  const awards = facts.map((own) => coinsDue(own, now));

  await lockLevels(tx, facts.flatMap(membersOf), now);
  await saveAwards(tx, awards);
  const movedIn = facts.filter(({ project, before }) => project.source === 'MIGRATION' && !before);
  await raiseLevels(tx, movedIn.flatMap(membersOf), now);
  await book(tx, await findDifferences(tx, awards), authorId, now);
}
