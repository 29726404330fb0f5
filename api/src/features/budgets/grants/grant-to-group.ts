import type { Db, Tx } from '../../../platform/database/db.ts';
import { notFound } from '../../../platform/problem.ts';
import type { Author } from '../add-funds.ts';
import { bookGrant, planGrant, reportOn } from './book-grants.ts';
import type { GrantReport, GroupGrant } from './schemas.ts';

export const activePartners = (db: Db, brandId: number) =>
  db
    .selectFrom('partnerBrands as relation')
    .innerJoin('partners', 'partners.id', 'relation.partnerId')
    .select(['partners.id', 'partners.name'])
    .where('relation.brandId', '=', brandId)
    .where('relation.active', '=', true)
    .where('partners.approval', '=', 'APPROVED');

async function membersOf(db: Db, brandId: number, { tiers, channelID, countries }: GroupGrant) {
  let members = activePartners(db, brandId).orderBy('partners.name').orderBy('partners.id');
  if (tiers.length > 0) members = members.where('relation.tier', 'in', tiers);
  if (countries.length > 0) members = members.where('partners.country', 'in', countries);
  if (channelID) {
    const channel = db.selectFrom('channels').select('id').where('brandId', '=', brandId).where('id', '=', channelID);
    if (!(await channel.executeTakeFirst())) throw notFound('channel');
    const inChannel = db.selectFrom('channelPartners').select('partnerId').where('channelId', '=', channelID);
    members = members.where('partners.id', 'in', inChannel);
  }
  return members.execute();
}

/** The same amount for each active partner that meets all of the conditions. */
export async function grantToGroup(
  tx: Tx,
  author: Author,
  { brandId, dryRun, form }: { brandId: number; dryRun: boolean; form: GroupGrant },
  now: Date,
): Promise<GrantReport> {
  const shares = (await membersOf(tx, brandId, form)).map((partner) => ({ partner, amount: form.amount }));
  const grant = { brandId, cause: 'GRANT' as const, name: form.name, shares };
  const steps = dryRun ? await planGrant(tx, grant) : await bookGrant(tx, author, grant, now);
  return { ...reportOn(steps), overdrawn: steps.filter(({ overdraws }) => overdraws).map(({ partner }) => partner) };
}
