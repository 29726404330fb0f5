import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput, notFound, Problem } from '../../platform/problem.ts';
import { nextRevision } from '../listings/refresh-listings.ts';
import { describeTerm } from './describe-terms.ts';
import type { NewTerm, TermPatch } from './schemas.ts';
import { addTerm, loadVocabulary, type TermKind, type Vocabulary, withParents } from './vocabulary.ts';

const TERM_CHANGES_LOCK = 7_460_013;

/** Who edits which vocabulary, and when. */
export interface Editing {
  tx: Tx;
  actor: Actor;
  kind: TermKind;
  now: Date;
}

/** Changes take turns, or two categories could become each other's parent. */
async function lockVocabulary(tx: Tx): Promise<Vocabulary> {
  await sql`select pg_advisory_xact_lock(${sql.lit(TERM_CHANGES_LOCK)})`.execute(tx);
  return loadVocabulary(tx);
}

async function announce({ tx, actor, now }: Editing, action: Change['action'], codes: string[]): Promise<void> {
  await logChanges(tx, actor, [{ entity: 'TERM', action, fields: codes }], now);
  await nextRevision(tx);
}

async function setParent({ tx, kind }: Editing, known: Vocabulary, code: string, parent: string | null): Promise<void> {
  const fault = (faultCode: string, detail: string): Problem =>
    invalidInput([{ pointer: '/parentCode', code: faultCode, detail }]);
  if (parent !== null) {
    if (kind !== 'CATEGORY') throw fault('invalid_value', 'Only categories have parents');
    if (!known.CATEGORY.has(parent)) throw fault('invalid_value', 'There is no such category');
    if (withParents(known, parent).includes(code)) throw fault('own_ancestor', 'A category cannot be below itself');
  }
  await tx.updateTable('terms').set({ parentCode: parent }).where('kind', '=', kind).where('code', '=', code).execute();
}

export async function createTerm(editing: Editing, { code, names, parentCode = null }: NewTerm): Promise<void> {
  const { tx, kind } = editing;
  const known = await lockVocabulary(tx);
  if (known[kind].has(code)) {
    const detail = `The code ${code} is taken.`;
    throw new Problem(409, 'code_taken', detail, [{ pointer: '/code', code: 'code_taken', detail }]);
  }
  await addTerm(tx, kind, code, names);
  await setParent(editing, known, code, parentCode);
  await announce(editing, 'CREATED', [code]);
}

export async function changeTerm(editing: Editing, code: string, patch: TermPatch): Promise<void> {
  const { tx, kind } = editing;
  const known = await lockVocabulary(tx);
  const before = known[kind].get(code);
  if (!before) throw notFound('term');
  if (changedFields(before, patch).length === 0) return;

  const { names = before.names, parentCode = before.parentCode } = patch;
  const term = tx.updateTable('terms').where('kind', '=', kind).where('code', '=', code);
  await term.set({ names: JSON.stringify(names) }).execute();
  await setParent(editing, known, code, parentCode);
  await announce(editing, 'UPDATED', [code]);
}

export async function orderTerms(editing: Editing, codes: string[]): Promise<void> {
  const { tx, kind } = editing;
  const before = [...(await lockVocabulary(tx))[kind].keys()];
  const given = new Set(codes);
  if (codes.length !== before.length || !before.every((code) => given.has(code))) {
    throw new Problem(409, 'terms_changed', 'The order must name every present code once.');
  }
  const position = sql<number>`array_position(${codes}::text[], code)`;
  await tx.updateTable('terms').set({ position }).where('kind', '=', kind).execute();
  const moved = codes.filter((code, index) => code !== before[index]);
  await announce(editing, 'UPDATED', moved);
}

export async function deleteTerm(editing: Editing, code: string): Promise<void> {
  const { tx, kind } = editing;
  await lockVocabulary(tx);
  const uses = Object.entries((await describeTerm(tx, kind, code)).usage).filter(([, count]) => count > 0);
  if (uses.length > 0) {
    const counts = uses.map(([user, count]) => `${user}: ${count}`).join(', ');
    throw new Problem(409, 'term_in_use', `${code} is in use (${counts}).`);
  }
  await tx.deleteFrom('terms').where('kind', '=', kind).where('code', '=', code).execute();
  await announce(editing, 'DELETED', [code]);
}
