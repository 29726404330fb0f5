import { sql } from 'kysely';
import type { Actor } from '../../core/actor.ts';
import { inReachThroughBrand } from '../../core/scope.ts';
import { loadSettings } from '../../core/settings.ts';
import type { Db } from '../../platform/database/db.ts';
import { locatorSettings } from '../locator/settings.ts';
import { seesWholeBrand } from './owners.ts';
import type { ReportChoices } from './schemas.ts';

const GOOGLE_ANALYTICS = 'https://analytics.google.com/analytics/web/';

export function programmesWithMembers(db: Db, actor: Actor, brandId: number): Promise<ReportChoices['programmes']> {
  const hasMembers = sql<boolean>`exists (
    select from programme_members as member
    where programme_id = programmes.id and ${inReachThroughBrand(actor, 'member.partnerId', 'member.brandId')})`;
  const programmes = db.selectFrom('programmes').select(['id', 'name']).where('brandId', '=', brandId);
  return programmes.where(hasMembers).orderBy('id').execute();
}

export async function cashbackCurrencies(db: Db, brandId: number): Promise<string[]> {
  const { rows } = await sql<{ currency: string }>`
    select currency from campaigns where brand_id = ${brandId} and reward = 'CASHBACK'
    group by 1 order by count(*) desc, 1`.execute(db);
  return rows.map(({ currency }) => currency);
}

export async function choicesOf(db: Db, actor: Actor, brandId: number): Promise<ReportChoices> {
  const measurementID = (await loadSettings(db, brandId))(locatorSettings.analyticsID);
  return {
    programmes: await programmesWithMembers(db, actor, brandId),
    currencies: await cashbackCurrencies(db, brandId),
    googleAnalytics: measurementID && seesWholeBrand(actor) ? { measurementID, url: GOOGLE_ANALYTICS } : null,
  };
}
