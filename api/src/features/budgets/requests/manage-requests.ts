import type { Actor } from '../../../core/actor.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { invalidInput, Problem } from '../../../platform/problem.ts';
import type { Money } from '../../ledger/amounts.ts';
import { lockAccount } from '../../ledger/lock-accounts.ts';
import { spend, undoSpend } from '../../ledger/post-entries.ts';
import { type Entry, moneyAccount } from '../../ledger/tables.ts';
import type { Holder } from '../holder.ts';
import { BUDGET_REQUEST, type Cause, type RequestRow } from '../tables.ts';
import type { DecisionForm, RequestForm } from './schemas.ts';
import { announce, changeRequest, lockRequest, OPEN } from './write-requests.ts';

/** Asking reserves nothing, so open requests may add up to more than there is. Returns the request's id. */
export async function requestFunds(
  tx: Tx,
  actor: Actor,
  holder: Holder,
  form: RequestForm,
  now: Date,
): Promise<number> {
  const {
    amount: { amountMinor: requested, currency },
    ...fields
  } = form;
  const { balance } = await lockAccount(tx, moneyAccount(holder.brandId, holder.partnerId, currency), now);
  if (requested > balance) throw new Problem(422, 'insufficient_balance', 'The balance is too low for this.');
  const request = await tx
    .insertInto('budgetRequests')
    .values({
      ...holder,
      ...fields,
      requested,
      currency,
      status: 'REQUESTED',
      authorId: actor.userId,
      createdAt: now,
      updatedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, actor, request, { action: 'CREATED' }, now);
  return request.id;
}

function amountUpTo(most: number, { currency }: RequestRow, wanted: Money = { amountMinor: most, currency }): number {
  if (wanted.currency !== currency) {
    throw invalidInput([{ pointer: '/amount/currency', code: 'other_currency', detail: `Must be ${currency}` }]);
  }
  if (wanted.amountMinor <= most) return wanted.amountMinor;
  throw invalidInput([{ pointer: '/amount/amountMinor', code: 'above_request', detail: `Must be at most ${most}` }]);
}

async function take(
  tx: Tx,
  actor: Actor,
  request: RequestRow,
  cause: Cause,
  amount: number,
  now: Date,
): Promise<Entry> {
  const { id: accountId } = await lockAccount(
    tx,
    moneyAccount(request.brandId, request.partnerId, request.currency),
    now,
  );
  return spend(tx, { accountId, amount, cause, subject: BUDGET_REQUEST, subjectId: request.id }, actor.userId, now);
}

async function release(tx: Tx, actor: Actor, { reservationId }: RequestRow, now: Date): Promise<void> {
  if (reservationId) await undoSpend(tx, reservationId, { cause: 'RELEASE' }, actor.userId, now);
}

/** Takes the amount from the balance, so that it cannot be promised twice. */
export async function approveRequest(tx: Tx, actor: Actor, id: number, form: DecisionForm, now: Date): Promise<void> {
  const request = await lockRequest(tx, actor, id, ['REQUESTED']);
  const approved = amountUpTo(request.requested, request, form.amount);
  const { id: reservationId } = await take(tx, actor, request, 'RESERVATION', approved, now);
  const approval = { approved, reservationId, approvedAt: now, approvalNote: form.note || null };
  await changeRequest(tx, actor, request, { ...approval, status: 'APPROVED' }, now);
}

/** Replaces the reservation with what is really paid. */
export async function settleRequest(tx: Tx, actor: Actor, id: number, form: DecisionForm, now: Date): Promise<void> {
  const request = await lockRequest(tx, actor, id, ['APPROVED']);
  const paid = amountUpTo(request.approved as number, request, form.amount);
  await release(tx, actor, request, now);
  await take(tx, actor, request, 'PAYOUT', paid, now);
  await changeRequest(
    tx,
    actor,
    request,
    { status: 'SETTLED', paid, closedAt: now, closingNote: form.note || null },
    now,
  );
}

/** Ends a request unpaid, before or after its approval. */
export async function dropRequest(
  tx: Tx,
  actor: Actor,
  id: number,
  { status, note }: { status: 'REJECTED' | 'WITHDRAWN'; note?: string },
  now: Date,
): Promise<void> {
  const request = await lockRequest(tx, actor, id, OPEN);
  await release(tx, actor, request, now);
  await changeRequest(tx, actor, request, { status, closedAt: now, closingNote: note }, now);
}
