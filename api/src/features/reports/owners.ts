// The one place where a report is narrowed to the caller's reach, a country and a partner.
import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import { SQUARES_PER_ROW } from './places.ts';
import type { Grouping, Owners, Question } from './report.ts';

type Keys = Partial<Record<Grouping, RawBuilder<unknown>>>;

export const seesWholeBrand = ({ reach }: Actor): boolean => reach === 'ALL' || reach === 'BRANDS';

const isAboutAllPartners = ({ actor, partnerId }: Question): boolean => seesWholeBrand(actor) && !partnerId;
const isNarrowed = (question: Question): boolean => !isAboutAllPartners(question) || Boolean(question.country);
const keyOf = ({ groupBy }: Question, keys: Keys): RawBuilder<unknown> => keys[groupBy] ?? sql`null::text`;
const inCountry = ({ country }: Question): RawBuilder<boolean> => (country ? sql`country = ${country}` : sql`true`);

const wanted = (question: Question): RawBuilder<boolean> => sql`
  relation.brand_id = ${question.brandId}
  and ${inReachThroughBrand(question.actor, 'relation.partnerId', 'relation.brandId')}
  and ${question.partnerId ? sql`relation.partner_id = ${question.partnerId}` : sql`true`}
  and ${inCountry(question)}`;

/** A partner's region is that of its first store. */
export function partners(question: Question): Owners {
  const key = keyOf(question, {
    PARTNER: sql`partners.id`,
    COUNTRY: sql`country`,
    TIER: sql`tier`,
    REGION: sql`(
      select region from stores join store_regions on store_id = stores.id
      where partner_id = partners.id order by stores.id limit 1)`,
  });
  return {
    isNarrowed: isNarrowed(question),
    rows: sql`
      select partners.id, ${key} as key
      from partners join partner_brands as relation on relation.partner_id = partners.id where ${wanted(question)}`,
  };
}

function storesWith(question: Question, columns: RawBuilder<unknown>): RawBuilder<unknown> {
  const keys = { STORE: sql`stores.id`, PARTNER: sql`stores.partner_id`, COUNTRY: sql`country`, REGION: sql`region` };
  return sql`
    select ${columns}, ${keyOf(question, keys)} as key
    from stores join partner_brands as relation using (partner_id) left join store_regions on store_id = stores.id
    where ${wanted(question)}`;
}

export const stores = (question: Question): Owners => ({
  isNarrowed: isNarrowed(question),
  rows: storesWith(question, sql`stores.id`),
});

const NEIGHBOURS = [-SQUARES_PER_ROW, 0, SQUARES_PER_ROW].flatMap((row) => [row - 1, row, row + 1]);

/** A search belongs to no partner. Where partners or stores are asked about, those in the nine squares around a store count. */
export function squares(question: Question): Owners {
  const { groupBy, brandId } = question;
  if (isAboutAllPartners(question) && groupBy !== 'PARTNER' && groupBy !== 'STORE') {
    const key = keyOf(question, { COUNTRY: sql`country`, REGION: sql`region`, PLACE: sql`place` });
    return {
      isNarrowed: isNarrowed(question),
      rows: sql`select square as id, ${key} as key from search_places where ${inCountry(question)}`,
    };
  }
  return {
    isNarrowed: true,
    rows: sql`
      select distinct centre + step as id, key
      from (${storesWith(question, sql`stores.id, square_at(lat, lng) as centre`)}) as store
        join store_brands on store_id = store.id and brand_id = ${brandId}, unnest(${NEIGHBOURS}::int[]) as step`,
  };
}
