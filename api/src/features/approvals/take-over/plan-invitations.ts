import { sql } from 'kysely';
import type { Actor } from '../../../core/actor.ts';
import { partnerIsShared } from '../../../core/scope.ts';
import type { Db } from '../../../platform/database/db.ts';
import type { InvitationRequest, InvitationResult } from './schemas.ts';

export interface Dealer {
  orgunitId: number;
  partnerId: number;
  name: string;
  street: string | null;
  nr: string | null;
  zipcode: string | null;
  city: string | null;
  country: string;
  email: string | null;
  isApproved: boolean;
  hasUsers: boolean;
  isShared: boolean;
}

export interface Plan {
  results: InvitationResult[];
  invitees: (Dealer & { email: string })[];
}

/** A store without an address of its own uses its company's, and a company without one that of its first store. */
async function loadDealers(db: Db, actor: Actor, brandId: number, ids: number[]): Promise<Map<number, Dealer>> {
  const { rows } = await sql<Dealer>`
    with asked as (
      select id, partner_id, name, street, nr, zipcode, city, country, email, approval
      from stores where id = any(${ids}::int[])
      union all
      select id, id, name, street, nr, zipcode, city, country, coalesce(email, (
        select email from stores where partner_id = partners.id and email is not null and approval = 'APPROVED'
        order by id limit 1)), approval
      from partners where id = any(${ids}::int[])
    )
    select asked.id as orgunit_id, asked.partner_id, asked.name, asked.street, asked.nr, asked.zipcode, asked.city,
      asked.country, lower(coalesce(asked.email, partners.email)) as email,
      asked.approval = 'APPROVED' and partners.approval = 'APPROVED' and active as is_approved,
      exists (select from users where users.partner_id = partners.id and removed_at is null) as has_users,
      ${partnerIsShared(actor, 'partners.id')} as is_shared
    from asked join partners on partners.id = asked.partner_id
      join partner_brands on partner_brands.partner_id = partners.id and brand_id = ${brandId}`.execute(db);
  return new Map(rows.map((dealer) => [dealer.orgunitId, dealer]));
}

/** A company gets one invitation, and so does an address, because an account belongs to one company. */
export async function planInvitations(
  db: Db,
  actor: Actor,
  brandId: number,
  request: InvitationRequest,
  now: Date,
): Promise<Plan> {
  const ids = [...new Set(request.orgunitIDs)];
  const dealers = await loadDealers(db, actor, brandId, ids);
  const typed = request.email?.toLowerCase();
  const addresses = [...dealers.values()].flatMap(({ email }) => typed ?? email ?? []);
  const partnerIds = [...dealers.values()].map(({ partnerId }) => partnerId);
  const amongAddresses = sql<boolean>`email = any(${addresses}::text[])`;

  const users = await db.selectFrom('users').select('email').where(amongAddresses).execute();
  const open = await db
    .selectFrom('takeOverInvitations')
    .select(['partnerId', 'email'])
    .where('brandId', '=', brandId)
    .where('expiresAt', '>', now)
    .where(sql<boolean>`(${amongAddresses} or partner_id = any(${partnerIds}::int[]))`)
    .execute();
  const inUse = new Set(users.map(({ email }) => email));
  const partnerAt = new Map(open.map(({ email, partnerId }) => [email, partnerId]));
  const standing = open.filter(({ email }) => !request.resend && (!typed || typed === email));
  const invitedAt = new Map(standing.map(({ email, partnerId }) => [partnerId, email]));
  const lastAddress = new Map(open.map(({ email, partnerId }) => [partnerId, email]));
  const invitees: Plan['invitees'] = [];

  function decide(dealer: Dealer): Pick<InvitationResult, 'result' | 'email'> {
    const { partnerId } = dealer;
    const email = typed ?? lastAddress.get(partnerId) ?? dealer.email;
    if (!dealer.isApproved) return { result: 'NOT_APPROVED', email };
    if (dealer.hasUsers) return { result: 'HAS_USERS', email: dealer.email };
    if (dealer.isShared) return { result: 'SHARED_COMPANY', email: dealer.email };
    if (invitedAt.has(partnerId)) return { result: 'ALREADY_INVITED', email: invitedAt.get(partnerId) ?? null };
    if (!email) return { result: 'NO_EMAIL', email };
    if (inUse.has(email)) return { result: 'ADDRESS_IN_USE', email };
    if ((partnerAt.get(email) ?? partnerId) !== partnerId) return { result: 'SHARED_ADDRESS', email };
    invitedAt.set(partnerId, email);
    partnerAt.set(email, partnerId);
    invitees.push({ ...dealer, email });
    return { result: 'INVITED', email };
  }

  const results = ids.map((orgunitID): InvitationResult => {
    const dealer = dealers.get(orgunitID);
    if (!dealer) return { orgunitID, displayname: null, email: null, result: 'NOT_FOUND' };
    return { orgunitID, displayname: dealer.name, ...decide(dealer) };
  });
  return { results, invitees };
}
