import type { ListSource } from '../../http/lists.ts';
import { addToDate, utcDate } from '../../platform/clock.ts';
import { fold } from '../../platform/text.ts';
import { addUp } from './add-up.ts';
import { labelsOf } from './labels.ts';
import type { Figure, Question, Report, Sums } from './report.ts';
import { type ReportQuery, sortKeyOf } from './schemas.ts';

interface Group {
  key: string | null;
  sums: Sums;
}

type Rank = string | number | null;

const keysOf = (groups: Group[]): string[] => groups.flatMap(({ key }) => key ?? []);
const figureOf = (figure: Figure, { sums }: Group, question: Question) =>
  figure.of((name) => sums[name] ?? 0, question);

/** A month in which nothing happened has a row too, or a chart would hide the gap. */
function addQuietMonths(groups: Map<string | null, Sums>, { from, to, now }: Question): void {
  const today = utcDate(now);
  const first = from ?? [...groups.keys()].sort()[0];
  const last = to && to < today ? to : today;
  if (!first) return;
  for (let day = `${first.slice(0, 7)}-01`; day <= last; day = addToDate(day, { months: 1 })) {
    groups.set(day.slice(0, 7), groups.get(day.slice(0, 7)) ?? {});
  }
}

async function groupsOf({ facts, needs }: Report, question: Question): Promise<Group[]> {
  const { groupBy } = question;
  const divisible = facts(question).filter(({ isUndated }) => !(isUndated && groupBy === 'MONTH'));
  const sumsByKey = await addUp(question, divisible);
  if (groupBy === 'MONTH') addQuietMonths(sumsByKey, question);
  const groups = [...sumsByKey].map(([key, sums]) => ({ key, sums }));
  return needs && groupBy !== 'MONTH' && groupBy !== 'TOTAL' ? groups.filter(({ sums }) => sums[needs]) : groups;
}

/** What has no rank comes last, and the key settles ties. */
function sorted(groups: Group[], rankOf: (group: Group) => Rank, direction: number, language: string): Group[] {
  const { compare } = new Intl.Collator([language, 'en']);
  function byRank(a: Rank, b: Rank): number {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === 'string' ? compare(a, `${b}`) : a - Number(b));
  }
  return groups
    .map((group) => ({ group, rank: rankOf(group) }))
    .sort((a, b) => byRank(a.rank, b.rank) || (`${a.group.key}` < `${b.group.key}` ? -1 : 1))
    .map(({ group }) => group);
}

/** Groups are searched and sorted here, since their names come from many places and depend on the language. */
export async function answer(
  report: Report,
  question: Question,
  { q, sortOrder }: ReportQuery,
): Promise<ListSource<Record<string, unknown>>> {
  const figures = Object.entries(report.figures);
  const [, sortFigure] = figures.find(([name]) => sortKeyOf(name) === sortOrder.replace(/_[A-Z]+$/, '')) ?? [];
  const all = await groupsOf(report, question);
  const names = await labelsOf(question, q || !sortFigure ? keysOf(all) : []);
  const nameOf = ({ key }: Group): string | null => names.get(key ?? '')?.name ?? null;

  function rankOf(group: Group): Rank {
    const value = sortFigure ? figureOf(sortFigure, group, question) : nameOf(group);
    return typeof value === 'object' && value ? value.amountMinor : value;
  }
  const words = q ? fold(q).split(' ') : [];
  const matches = all.filter((group) => words.every((word) => fold(nameOf(group) ?? '').includes(word)));
  const groups = sorted(matches, rankOf, sortOrder.endsWith('_ASC') ? 1 : -1, question.language);

  const { details } = report;
  const noDetails = Object.fromEntries(Object.keys(details?.fields ?? {}).map((name) => [name, null]));
  return {
    total: async () => groups.length,
    async page(offset, limit) {
      const page = groups.slice(offset, offset + limit);
      const labels = await labelsOf(question, keysOf(page));
      const more = details?.groupBy === question.groupBy ? await details.load(question, keysOf(page)) : undefined;
      return page.map((group) => ({
        ...{ key: group.key, name: null, country: null, ...labels.get(group.key ?? '') },
        ...Object.fromEntries(figures.map(([name, figure]) => [name, figureOf(figure, group, question)])),
        ...{ ...noDetails, ...more?.get(group.key ?? '') },
      }));
    },
  };
}
