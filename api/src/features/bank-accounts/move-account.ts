import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { type Change, logChanges } from '../../core/change-log.ts';
import type { Tx } from '../../platform/database/db.ts';
import { Problem } from '../../platform/problem.ts';
import { attachmentsOf } from '../attachments/attachments.ts';
import { tellCompany } from './account-mail.ts';
import { type AccountRow, allAccounts, lockAccount } from './find-accounts.ts';
import type { Decision } from './schemas.ts';
import { type AccountStatus, aboutAccount } from './tables.ts';

const ACTIONS: Partial<Record<AccountStatus, Change['action']>> = { VERIFIED: 'APPROVED', REJECTED: 'REJECTED' };

const wrongStatus = (detail: string): Problem => new Problem(409, 'bank_account_status', detail);

interface Move {
  status: AccountStatus;
  manual?: boolean;
  reason?: string;
}

export async function moveAccount(tx: Tx, actor: Actor, account: AccountRow, move: Move, now: Date): Promise<void> {
  const { id, partnerId, brandId } = account;
  const { status, manual = false, reason } = move;
  await tx.updateTable('bankAccounts').set({ status, updatedAt: now }).where('id', '=', id).execute();
  await tx
    .insertInto('bankAccountMoves')
    .values({ bankAccountId: id, status, manual, reason: reason || null, userId: actor.userId, createdAt: now })
    .execute();
  const action = ACTIONS[status] ?? 'UPDATED';
  await logChanges(
    tx,
    actor,
    [{ entity: 'BANK_ACCOUNT', entityId: id, action, fields: ['status'], partnerId, brandId }],
    now,
  );
}

/** What a reviewer has before them, or has verified, stays as it is. */
export async function lockForLetter(tx: Tx, actor: Actor, id: number): Promise<AccountRow> {
  const account = await lockAccount(tx, actor, id);
  if (account.status === 'AWAITING_LETTER' || account.status === 'REJECTED') return account;
  throw wrongStatus('This account is not waiting for a letter.');
}

export async function beforeFileChange(tx: Tx, actor: Actor, id: number, _change: string, now: Date): Promise<void> {
  const { partnerId, brandId } = await lockForLetter(tx, actor, id);
  await logChanges(
    tx,
    actor,
    [{ entity: 'BANK_ACCOUNT', entityId: id, action: 'UPDATED', fields: ['files'], partnerId, brandId }],
    now,
  );
}

export async function submitLetter(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  const account = await lockForLetter(tx, actor, id);
  if ((await attachmentsOf(tx, aboutAccount(id))).length === 0) {
    throw new Problem(422, 'letter_missing', 'Download the letter of identification, sign it and upload it first.');
  }
  await moveAccount(tx, actor, account, { status: 'SUBMITTED' }, now);
}

/** Taking back a verification also takes back those of the branches that relied on it. */
export async function decideAccount(
  tx: Tx,
  config: Config,
  actor: Actor,
  id: number,
  decision: Decision,
  now: Date,
): Promise<void> {
  const account = await lockAccount(tx, actor, id);
  const { status, manual, reason } = decision;
  if (account.status === 'REPLACED') throw wrongStatus('The partner has replaced this account.');
  if (account.status === status) throw wrongStatus('The account has this status already.');
  if (!manual && (account.status !== 'SUBMITTED' || status === 'AWAITING_LETTER')) {
    throw wrongStatus('This change skips the check of a submitted letter. Confirm it with `manual`.');
  }
  const relying = allAccounts(tx).where('sourceId', '=', id).where('status', '=', 'VERIFIED').forUpdate('bankAccounts');
  for (const affected of [account, ...(status === 'VERIFIED' ? [] : await relying.execute())]) {
    // The reason was written for one company.
    const move = affected === account ? decision : { status: 'AWAITING_LETTER' as const, manual };
    await moveAccount(tx, actor, affected, move, now);
    const kind = status === 'VERIFIED' ? 'verified' : 'unverified';
    await tellCompany(tx, config, affected, { kind, reason: affected === account ? reason : undefined }, now);
  }
}
