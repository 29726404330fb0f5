import { sql } from 'kysely';
import type { Config } from '../../config.ts';
import { type Actor, forbidden } from '../../core/actor.ts';
import { type Change, changedFields, logChanges } from '../../core/change-log.ts';
import { reachOf } from '../../core/permissions.ts';
import { actorBrand, checkMayGiveAccess, checkPartnerInReach } from '../../core/scope.ts';
import type { Tx } from '../../platform/database/db.ts';
import { forgetMail } from '../../platform/mail/outbox.ts';
import { invalidInput, Problem } from '../../platform/problem.ts';
import { mailLink } from '../accounts/account-mail.ts';
import { forgetAuthenticator } from '../accounts/authenticators.ts';
import { forgetSecrets } from '../accounts/one-time-secrets.ts';
import { changeWayOfCode } from '../accounts/second-step.ts';
import { endSessions } from '../accounts/sessions.ts';
import { eraseSupportTicketsOf } from '../tickets/erase-tickets.ts';
import { readUser } from './find-users.ts';
import { getUser } from './get-user.ts';
import { checkMayManage, checkRoles, keepAnAdministrator } from './role-rules.ts';
import type { Invitation, UserPatch, UserResource } from './schemas.ts';
import { blankUser, createUser, setUserBrands, updateUser } from './write-users.ts';

const USER_CHANGES_LOCK = 7_460_006;

/** Changes take turns, or two administrators could remove each other. */
async function lockUser(tx: Tx, actor: Actor, id: number): Promise<UserResource> {
  await sql`select pg_advisory_xact_lock(${sql.lit(USER_CHANGES_LOCK)})`.execute(tx);
  const user = await readUser(tx, actor, id);
  await checkMayManage(tx, actor, user);
  return user;
}

/** Only staff below the system administrators are tied to brands. */
async function brandIdsFor(tx: Tx, actor: Actor, roles: string[], slugs?: string[]): Promise<number[]> {
  const reach = reachOf(roles, 'profile');
  if (reach !== 'BRANDS' && reach !== 'ASSIGNED') return [];
  if (slugs?.length === 0) throw invalidInput([{ pointer: '/brands', code: 'required', detail: 'Staff need a brand' }]);
  const brands = await Promise.all((slugs ?? [undefined]).map((slug) => actorBrand(tx, actor, slug)));
  return brands.map(({ id }) => id);
}

async function log(
  tx: Tx,
  actor: Actor,
  id: number,
  change: Pick<Change, 'action' | 'fields'>,
  now: Date,
): Promise<void> {
  const { partnerId, brandIds } = await tx
    .selectFrom('users')
    .select(['partnerId', sql<number[]>`array(select brand_id from user_brands where user_id = id)`.as('brandIds')])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const entries = (brandIds.length > 0 ? brandIds : [null]).map((brandId) => ({ ...change, partnerId, brandId }));
  await logChanges(
    tx,
    actor,
    entries.map((entry) => ({ ...entry, entity: 'USER', entityId: id })),
    now,
  );
}

export async function inviteUser(
  tx: Tx,
  config: Config,
  actor: Actor,
  form: Invitation,
  now: Date,
): Promise<UserResource> {
  const { email, firstname, lastname, roles, preferredLanguage: language } = form;
  const partnerId = form.partnerID ?? actor.partnerId;
  if (partnerId) await checkPartnerInReach(tx, actor, partnerId);
  checkRoles(actor, roles, [], partnerId);
  if (partnerId) await checkMayGiveAccess(tx, actor, partnerId);
  const brandIds = await brandIdsFor(tx, actor, roles, form.brands);

  const user = await createUser(tx, { email, firstname, lastname, language, roles, partnerId, brandIds }, now);
  await mailLink(tx, config, user, 'invitation', now);
  await log(tx, actor, user.id, { action: 'INVITED' }, now);
  return readUser(tx, actor, user.id);
}

export async function inviteAgain(tx: Tx, config: Config, actor: Actor, id: number, now: Date): Promise<void> {
  const { status } = await lockUser(tx, actor, id);
  if (status !== 'INVITED') throw new Problem(422, 'already_active', 'This user has already set a password.');
  await mailLink(tx, config, await getUser(tx, id), 'invitation', now);
  await log(tx, actor, id, { action: 'INVITED' }, now);
}

export async function changeUser(tx: Tx, actor: Actor, id: number, patch: UserPatch, now: Date): Promise<UserResource> {
  const user = await lockUser(tx, actor, id);
  const { firstname, lastname, preferredLanguage: language, roles = user.roles } = patch;
  checkRoles(actor, roles, user.roles, user.partner?.id ?? null);
  const gainsRole = roles.some((code) => !user.roles.includes(code));
  if (user.partner && gainsRole) await checkMayGiveAccess(tx, actor, user.partner.id);
  await keepAnAdministrator(tx, user, roles);

  const slugs = patch.brands ?? (user.brands.length > 0 ? user.brands : undefined);
  await setUserBrands(tx, id, await brandIdsFor(tx, actor, roles, slugs));
  await updateUser(tx, id, { firstname, lastname, language, roles });
  const changed = await readUser(tx, actor, id);
  const fields = changedFields(user, { ...patch, brands: changed.brands });
  await log(tx, actor, id, { action: 'UPDATED', fields }, now);
  return changed;
}

export async function signOutUser(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await lockUser(tx, actor, id);
  await endSessions(tx, id);
  await log(tx, actor, id, { action: 'UPDATED', fields: ['sessions'] }, now);
}

/** For a user who has lost the phone. */
export async function resetSignInCode(tx: Tx, config: Config, actor: Actor, id: number, now: Date): Promise<void> {
  if (id === actor.userId) throw forbidden('Change your own sign-in code in your profile, with your password.');
  if ((await lockUser(tx, actor, id)).signInCode === 'OFF') return;
  await changeWayOfCode(tx, config, await getUser(tx, id), { way: 'OFF' }, now);
  await log(tx, actor, id, { action: 'UPDATED', fields: ['signInCode'] }, now);
}

export async function removeUser(tx: Tx, actor: Actor, id: number, now: Date): Promise<void> {
  await keepAnAdministrator(tx, await lockUser(tx, actor, id), []);
  await log(tx, actor, id, { action: 'DELETED' }, now);
  await eraseUser(tx, id, now);
}

/** Ends an account without asking whether that is allowed. */
export async function eraseUser(tx: Tx, id: number, now: Date): Promise<void> {
  await endSessions(tx, id);
  await forgetSecrets(tx, id);
  await forgetAuthenticator(tx, id);
  await forgetMail(tx, `user:${id}`);
  await eraseSupportTicketsOf(tx, id);
  await blankUser(tx, id, now);
}
