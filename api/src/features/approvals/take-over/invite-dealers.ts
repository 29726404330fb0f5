import { sql } from 'kysely';
import type { Config } from '../../../config.ts';
import type { Actor } from '../../../core/actor.ts';
import { type Change, logChanges } from '../../../core/change-log.ts';
import { languageOfCountry } from '../../../core/languages.ts';
import { DAY_MS, later } from '../../../platform/clock.ts';
import type { Tx } from '../../../platform/database/db.ts';
import { portalUrl } from '../../accounts/account-mail.ts';
import { digest, randomToken } from '../../accounts/tokens.ts';
import { addressLine } from '../address-line.ts';
import { senderFor } from '../approval-mail.ts';
import { planInvitations } from './plan-invitations.ts';
import type { InvitationRequest, InvitationResult } from './schemas.ts';

const VALID_MS = 30 * DAY_MS;
const INVITATIONS_LOCK = 7_460_008;

/** Mails each dealer a link with which to become its company's first administrator. */
export async function inviteDealers(
  tx: Tx,
  config: Config,
  actor: Actor,
  { brandId, request }: { brandId: number; request: InvitationRequest },
  now: Date,
): Promise<InvitationResult[]> {
  // Requests take turns, so a repeat that overtakes the first sends nothing twice.
  await sql`select pg_advisory_xact_lock(${sql.lit(INVITATIONS_LOCK)})`.execute(tx);
  const { results, invitees } = await planInvitations(tx, actor, brandId, request, now);
  if (request.dryRun || invitees.length === 0) return results;

  const invitations = invitees.map((dealer) => ({
    ...dealer,
    language: request.language ?? languageOfCountry(dealer.country),
    token: randomToken(),
  }));
  const partnerIds = invitees.map(({ partnerId }) => partnerId);
  await tx
    .deleteFrom('takeOverInvitations')
    .where('brandId', '=', brandId)
    .where('partnerId', 'in', partnerIds)
    .execute();
  const shared = { brandId, expiresAt: later(now, VALID_MS) };
  const rows = invitations.map(({ partnerId, email, language, token }) => ({
    ...shared,
    partnerId,
    email,
    language,
    tokenHash: digest(token),
  }));
  await tx.insertInto('takeOverInvitations').values(rows).execute();

  const { send } = await senderFor(tx, config, brandId, now);
  for (const invitation of invitations) {
    const { partnerId, email, language, name, token } = invitation;
    await send({
      kind: 'takeOver',
      to: email,
      about: `partner:${partnerId}`,
      language,
      name,
      facts: { company: name, address: addressLine(invitation) },
      url: portalUrl(config, `take-over/${token}`),
    });
  }
  const changes = partnerIds.map(
    (partnerId): Change => ({ entity: 'PARTNER', entityId: partnerId, action: 'INVITED', partnerId, brandId }),
  );
  await logChanges(tx, actor, changes, now);
  return results;
}
