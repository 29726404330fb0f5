import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../../platform/database/db.ts';
import { boxAround, splitAtAntimeridian } from '../../../platform/sphere.ts';
import type { Orgunit } from '../schemas.ts';
import type { Kind } from '../tables.ts';

export const NEARBY_KM = 25;
/** The nearest rows that are read for each kind of clue. A chain may have thousands with one domain. */
const MOST_PER_CLUE = 200;
const MOST_NEIGHBOURS = 3000;

/** What is known of the newcomer. */
export interface Clues {
  address: Orgunit['address'];
  names: string[];
  emails: string[];
  domains: string[];
  phones: string[];
  salestaxid: string | null;
}

export type Candidate = Orgunit['address'] & {
  id: number;
  kind: Kind;
  partnerId: number;
  name: string;
  email: string | null;
  phone: string | null;
  homepage: string | null;
  partnerName: string;
  legalName: string | null;
  salestaxid: string | null;
  /** One of the newcomer's addresses signs in to this company. */
  hasAccount: boolean;
};

function isNearby({ country, zipcode, city, lat, lng }: Clues['address']): RawBuilder<unknown> {
  const boxes = lat === null || lng === null ? [] : splitAtAntimeridian(boxAround({ lat, lng }, NEARBY_KM));
  const inBoxes = boxes.map(
    ({ west, south, east, north }) =>
      sql`unit.lat between ${south} and ${north} and unit.lng between ${west} and ${east}`,
  );
  const ways = [sql`unit.zipcode = ${zipcode}`, sql`lower(unit.city) = lower(${city})`, ...inBoxes];
  return sql`unit.country = ${country} and (${sql.join(ways, sql` or `)})`;
}

/** The brand's approved stores and partners that share a clue with the newcomer, or are close to it. */
export async function findCandidates(db: Db, brandId: number, clues: Clues): Promise<Candidate[]> {
  const { address, emails, domains, phones, salestaxid } = clues;
  const among = (values: string[]): RawBuilder<unknown> => sql`any(${values}::text[])`;
  const mailDomain = sql`split_part(lower(unit.email), '@', 2)`;
  const mailDomains = emails.map((email) => email.split('@')[1] ?? '');
  const lastDigits = phones.map((phone) => phone.replace(/\D/g, '').slice(-7));
  const withAccount = sql`select partner_id from users where email = ${among(emails)}`;

  function rowsOf(kind: Kind): RawBuilder<unknown>[] {
    const [table, partnerId] = kind === 'STORE' ? ['stores', 'unit.partner_id'] : ['partners', 'unit.id'];
    const nearest = (condition: RawBuilder<unknown>, limit = MOST_PER_CLUE): RawBuilder<unknown> => sql`(
      select unit.id, ${sql.lit(kind)} as kind, ${sql.raw(partnerId)} as partner_id, name, street, nr, zipcode, city,
        country, lat, lng, email, phone, homepage
      from ${sql.table(table)} as unit
      where ${condition} and approval = 'APPROVED'
        and exists (select from partner_brands where partner_id = ${sql.raw(partnerId)} and brand_id = ${brandId})
      order by zipcode = ${address.zipcode} desc nulls last, abs(lat - ${address.lat}) + abs(lng - ${address.lng}), unit.id
      limit ${limit})`;
    return [
      nearest(sql`${mailDomain} = ${among(mailDomains)} and lower(unit.email) = ${among(emails)}`),
      nearest(sql`${mailDomain} = ${among(domains)}`),
      nearest(sql`split_part(replace(lower(unit.homepage), '//www.', '//'), '/', 3) = ${among(domains)}`),
      nearest(sql`right(regexp_replace(unit.phone, '\\D', '', 'g'), 7) = ${among(lastDigits)}`),
      nearest(sql`${sql.raw(partnerId)} in (select id from partners where salestaxid = ${salestaxid})`),
      nearest(sql`${sql.raw(partnerId)} in (${withAccount})`),
      nearest(isNearby(address), MOST_NEIGHBOURS),
    ];
  }

  const { rows } = await sql<Candidate>`
    select found.*, partner.*, coalesce(found.partner_id in (${withAccount}), false) as has_account
    from (${sql.join([...rowsOf('STORE'), ...rowsOf('PARTNER')], sql` union `)}) as found, lateral (
      select name as partner_name, legal_name, salestaxid from partners
      where id = found.partner_id and approval = 'APPROVED' limit 1) as partner`.execute(db);
  return rows;
}
