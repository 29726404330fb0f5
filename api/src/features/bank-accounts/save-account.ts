import type { Config } from '../../config.ts';
import type { Actor } from '../../core/actor.ts';
import { logChanges } from '../../core/change-log.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import type { Db, Tx } from '../../platform/database/db.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { fold } from '../../platform/text.ts';
import { tellCompany } from './account-mail.ts';
import { type BankDetails, readBankDetails } from './bank-details.ts';
import { allAccounts } from './find-accounts.ts';
import { moveAccount } from './move-account.ts';
import type { NewBankAccount, TanRequest } from './schemas.ts';
import { type AccountChange, spendTan } from './tan.ts';

export async function changeInReach(
  db: Db,
  actor: Actor,
  slug: string | undefined,
  form: TanRequest,
): Promise<AccountChange> {
  const partnerId = form.partnerID ?? actor.partnerId;
  if (!partnerId) throw invalidInput([{ pointer: '/partnerID', code: 'required', detail: 'This field is required' }]);
  const brand = await actorBrand(db, actor, slug);
  await checkPartnerInReach(db, actor, partnerId, brand.id);
  return { brand, partnerId, iban: form.iban };
}

/**
 * Anyone can type a VAT number. So an account is never pushed onto a branch or shown to it: the branch has to enter the
 * owner and IBAN itself. A stranger could thus do no more than send their own money to that company.
 */
async function coveringAccount(
  tx: Tx,
  brandId: number,
  salestaxid: string,
  details: BankDetails,
): Promise<number | undefined> {
  const shared = await tx
    .selectFrom('bankAccounts')
    .select(['id', 'owner'])
    .where((account) =>
      account.and({ brandId, salestaxid, iban: details.iban, status: 'VERIFIED', applyToBranches: true }),
    )
    .where('sourceId', 'is', null)
    .forShare()
    .execute();
  return shared.find(({ owner }) => fold(owner) === fold(details.owner))?.id;
}

/** Returns the new account's id, or nothing for a wrong TAN, whose attempt must be committed. */
export async function saveAccount(
  tx: Tx,
  config: Config,
  actor: Actor,
  slug: string | undefined,
  form: NewBankAccount,
  now: Date,
): Promise<number | undefined> {
  const change = await changeInReach(tx, actor, slug, form);
  const {
    partnerId,
    brand: { id: brandId },
  } = change;
  const details = await readBankDetails(tx, form);
  const partner = tx.selectFrom('partners').select(['name', 'salestaxid']).where('id', '=', partnerId);
  const { name, salestaxid } = await partner.forNoKeyUpdate().executeTakeFirstOrThrow();

  const current = await allAccounts(tx)
    .where((account) => account.and({ partnerId, brandId }))
    .where('status', '!=', 'REPLACED')
    .forUpdate('bankAccounts')
    .executeTakeFirst();
  if (current) {
    if (!form.tan) throw new Problem(422, 'tan_required', 'Changing the bank account needs a TAN.');
    if (!(await spendTan(tx, actor, change, form.tan, now))) return undefined;
    await moveAccount(tx, actor, current, { status: 'REPLACED' }, now);
  }

  const sourceId = salestaxid ? await coveringAccount(tx, brandId, salestaxid, details) : undefined;
  const status = sourceId ? 'VERIFIED' : 'AWAITING_LETTER';
  const applyToBranches = form.applyToBranches && salestaxid !== null && !sourceId;
  const account = await tx
    .insertInto('bankAccounts')
    .values({
      ...details,
      partnerId,
      brandId,
      salestaxid,
      applyToBranches,
      sourceId,
      status,
      createdAt: now,
      updatedAt: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const { id } = account;
  await tx
    .insertInto('bankAccountMoves')
    .values({ bankAccountId: id, status, manual: false, userId: actor.userId, createdAt: now })
    .execute();
  await logChanges(tx, actor, [{ entity: 'BANK_ACCOUNT', entityId: id, action: 'CREATED', partnerId, brandId }], now);
  await tellCompany(tx, config, { ...account, partnerName: name }, { kind: 'saved' }, now);
  return id;
}
