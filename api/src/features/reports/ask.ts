import { type Actor, forbidden } from '../../core/actor.ts';
import { actorBrand, checkPartnerInReach } from '../../core/scope.ts';
import { addToDate, type CalendarDate, utcDate } from '../../platform/clock.ts';
import type { Db } from '../../platform/database/db.ts';
import type { Platform } from '../../platform/platform.ts';
import { notFound } from '../../platform/problem.ts';
import { expireDueAccounts } from '../ledger/lock-accounts.ts';
import { programmesInReach } from '../programmes/programmes.ts';
import type { Programme } from '../programmes/tables.ts';
import type { SearchIndex } from '../search/search-index.ts';
import { cashbackCurrencies, programmesWithMembers } from './choices.ts';
import { seesWholeBrand } from './owners.ts';
import { placeSearches, placeStores } from './places.ts';
import type { Question, Report } from './report.ts';
import { PERIOD_MONTHS, type ReportQuery } from './schemas.ts';

/** What a report places before it answers. The nightly job does the rest. */
const PLACED_AT_ONCE = 2000;

function daysOf({ period, from, to }: ReportQuery, today: CalendarDate): Pick<Question, 'from' | 'to'> {
  const months = PERIOD_MONTHS[period];
  if (from || to || !months) return { from, to };
  return { from: addToDate(`${today.slice(0, 7)}-01`, { months: 1 - months }) };
}

async function chosenProgramme(db: Db, actor: Actor, brandId: number, chosenId?: number): Promise<Programme> {
  const id = chosenId ?? (await programmesWithMembers(db, actor, brandId))[0]?.id;
  const programmes = await programmesInReach(db, actor).where('programmes.brandId', '=', brandId).execute();
  const programme = programmes.find((own) => own.id === (id ?? own.id));
  if (!programme) throw notFound('programme');
  return programme;
}

/** Checks a query and fills in its defaults, and brings up to date what the answer rests on. */
export async function ask(
  { db, clock }: Platform,
  index: SearchIndex,
  actor: Actor,
  { asks, isForWholeBrand, figures }: Report,
  query: ReportQuery,
): Promise<Question> {
  if (isForWholeBrand && !seesWholeBrand(actor)) throw forbidden('This report is for those who see the whole brand.');
  const { groupBy, language, country, partnerID: partnerId } = query;
  const { id: brandId } = await actorBrand(db, actor, query.brand);
  if (partnerId) await checkPartnerInReach(db, actor, partnerId, brandId);
  const programme = asks?.programmeID && (await chosenProgramme(db, actor, brandId, query.programmeID));
  const currency = asks?.currency && (query.currency ?? (await cashbackCurrencies(db, brandId))[0] ?? 'EUR');

  const now = clock();
  const today = utcDate(now);
  if (figures.searches) await placeSearches(db, { since: addToDate(today, { days: -1 }), most: PLACED_AT_ONCE });
  if (groupBy === 'REGION' && !isForWholeBrand) await placeStores(db, { most: PLACED_AT_ONCE });
  if (programme) await expireDueAccounts(db, now);

  const filters = { ...daysOf(query, today), country, partnerId, programme, currency };
  return { db, index, actor, brandId, now, language, groupBy, ...filters };
}
