import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand } from '../../core/scope.ts';
import { endOfDay } from '../../platform/clock.ts';
import type { Tx } from '../../platform/database/db.ts';
import { invalidInput } from '../../platform/problem.ts';
import { asThousandths } from '../ledger/amounts.ts';
import { lockAccount } from '../ledger/lock-accounts.ts';
import { postEntry, spend } from '../ledger/post-entries.ts';
import { coinAccount } from '../ledger/tables.ts';
import { dayIn, expiryOf } from '../programmes/calendar.ts';
import { findHolder } from './read-account.ts';
import type { CoinEntry, ManualTransaction } from './schemas.ts';
import { refusal } from './spend-coins.ts';
import { readEntry } from './statement.ts';

const fault = (field: string, code: string, detail: string) => invalidInput([{ pointer: `/${field}`, code, detail }]);

async function partnerOf(
  tx: Tx,
  brandId: number,
  { partnerID, projectID }: ManualTransaction,
): Promise<number | undefined> {
  if (!projectID) return partnerID;
  const settled = tx.selectFrom('projectCoins').select('partnerId').where('brandId', '=', brandId);
  const project = await settled.where('projectId', '=', projectID).executeTakeFirst();
  if (project && project.partnerId === (partnerID ?? project.partnerId)) return project.partnerId;
  throw fault('projectID', 'unknown_project', 'Must be a registered project of the partner');
}

/** A credit or a debit by staff. A debit takes the coins that expire first, and cannot overdraw. */
export async function addManualTransaction(
  tx: Tx,
  actor: Actor,
  slug: string | undefined,
  form: ManualTransaction,
  now: Date,
): Promise<CoinEntry> {
  const { projectID, programmeID, coins, reason, expiresOn } = form;
  const partnerID = await partnerOf(tx, (await actorBrand(tx, actor, slug)).id, form);
  const { brand, partnerId, programme } = await findHolder(tx, actor, { brand: slug, partnerID, programmeID });
  if (!programme) throw refusal('NOT_A_MEMBER');
  if (expiresOn && coins < 0) throw fault('expiresOn', 'only_for_credits', 'Only a credit has an expiry');
  if (expiresOn && expiresOn < dayIn(programme, now)) throw fault('expiresOn', 'past_date', 'Must not be in the past');

  const { id: accountId } = await lockAccount(tx, coinAccount(programme, partnerId), now);
  const about = projectID ? { subject: 'PROJECT', subjectId: projectID } : {};
  const movement = { accountId, amount: asThousandths(Math.abs(coins)), cause: 'MANUAL', note: reason, ...about };
  const expiresAt = expiresOn ? endOfDay(expiresOn, programme.timeZone) : expiryOf(programme, now);
  const entry =
    coins > 0
      ? await postEntry(tx, { ...movement, expiresAt }, actor.userId, now)
      : await spend(tx, movement, actor.userId, now);

  const change = { entity: 'COINS', entityId: partnerId, action: 'UPDATED', partnerId, brandId: brand.id } as const;
  await logChanges(tx, actor, [{ ...change, fields: ['balance'] }], now);
  return readEntry(tx, actor, entry.id);
}
