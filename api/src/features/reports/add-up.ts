import { type RawBuilder, sql } from 'kysely';
import type { Facts, Question, Sums } from './report.ts';

type Group = { key: string | null } & Record<string, unknown>;

function queryOf({ groupBy, from, to }: Question, facts: Facts): RawBuilder<Group> {
  const { rows, owners, columns = {}, isUndated } = facts;
  const names = Object.keys(facts.sums).map((name) => sql.ref(name));
  const sums = sql.join(Object.entries(facts.sums).map(([name, sum]) => sql`${sum} as ${sql.ref(name)}`));
  const inPeriod = isUndated ? sql`true` : sql`day between ${from ?? '-infinity'} and ${to ?? 'infinity'}`;
  const asked = sql`from (${rows}) as fact where ${inPeriod}
    and ${owners.isNarrowed ? sql`owner in (select id from (${owners.rows}) as owners)` : sql`true`}`;

  if (groupBy === 'TOTAL') return sql`select null as key, ${sums} ${asked}`;
  if (groupBy === 'MONTH') {
    return sql`select to_char(month, 'YYYY-MM') as key, ${sql.join(names)}
      from (select date_trunc('month', day::timestamp) as month, ${sums} ${asked} group by 1) as months`;
  }
  const column = columns[groupBy];
  if (column) return sql`select ${sql.ref(column)}::text as key, ${sums} ${asked} group by ${sql.ref(column)}`;

  // There are far fewer owners than facts, so they are joined after adding up.
  return sql`
    select key::text, ${sql.join(names.map((name) => sql`sum(${name}) as ${name}`))}
    from (select owner, ${sums} from (${rows}) as fact where ${inPeriod} group by 1) as sums
      ${sql.raw(owners.isNarrowed ? 'join' : 'left join')} (${owners.rows}) as owners on owners.id = owner
    group by owners.key`;
}

/** The sums of all the facts, by each group's key. What belongs to no group has the key null. */
export async function addUp(question: Question, allFacts: Facts[]): Promise<Map<string | null, Sums>> {
  const results = await Promise.all(allFacts.map((facts) => queryOf(question, facts).execute(question.db)));
  const groups = new Map<string | null, Sums>();
  for (const { key, ...sums } of results.flatMap(({ rows }) => rows)) {
    groups.set(key, Object.assign(groups.get(key) ?? {}, sums));
  }
  return groups;
}
