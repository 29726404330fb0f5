import { groupBy } from '../../../platform/batches.ts';
import type { Db } from '../../../platform/database/db.ts';
import { distanceKm } from '../../../platform/sphere.ts';
import { fold } from '../../../platform/text.ts';
import { orgunitOf } from '../find-approvals.ts';
import { loadOrgunits } from '../load-orgunits.ts';
import { type Match, type Orgunit, REASONS, type Reason } from '../schemas.ts';
import type { Application } from '../tables.ts';
import { type Candidate, type Clues, findCandidates, NEARBY_KM } from './find-candidates.ts';
import { areAlike, nameWords, ownDomains, phoneKey, streetKey } from './likeness.ts';

const MOST_MATCHES = 10;
/** A word in the names of more companies than this names their trade or town. */
const RARE_WORD_USERS = 3;
const WEIGHTS: Record<Reason, number> = { VAT_ID: 8, EMAIL: 6, PHONE: 5, ADDRESS: 3, NAME: 3, DOMAIN: 2 };

interface Rated extends Candidate {
  reasons: Reason[];
  distance: number | null;
}

const given = (...values: (string | null)[]): string[] => [...new Set(values.filter((value) => value !== null))];

function cluesOf(application: Application, unit: Orgunit): Clues {
  const emails = given(application.email, unit.email?.toLowerCase() ?? null);
  return {
    address: unit.address,
    names: given(unit.displayname, unit.partner.company),
    emails,
    domains: ownDomains(emails, unit.homepage),
    phones: given(application.phone, unit.phone).map((phone) => phoneKey(phone, unit.address.country)),
    salestaxid: unit.partner.salestaxid,
  };
}

function distanceOf({ lat, lng }: Clues['address'], other: Candidate): number | null {
  if (lat === null || lng === null || other.lat === null || other.lng === null) return null;
  return distanceKm({ lat, lng }, { lat: other.lat, lng: other.lng });
}

function rate(clues: Clues, candidates: Candidate[]): Rated[] {
  const { address } = clues;
  const ownNames = clues.names.map(nameWords);
  const ownStreet = streetKey(address.street, address.nr);
  const ownCity = fold(address.city ?? '');
  const ownEndings = clues.phones.map((phone) => phone.slice(-7));
  const named = candidates.map((other) => ({
    ...other,
    names: given(other.name, other.partnerName, other.legalName).map(nameWords),
  }));
  const uses = named.flatMap(({ names, partnerId }) => names.flat().map((word) => ({ word, partnerId })));
  const users = [...groupBy(uses, ({ word }) => word)];
  const userCounts = new Map(users.map(([word, all]) => [word, new Set(all.map((use) => use.partnerId)).size]));
  const isCommon = (word: string): boolean => (userCounts.get(word) ?? 0) > RARE_WORD_USERS;

  return named.map((other) => {
    const distance = distanceOf(address, other);
    const inSameTown =
      other.country === address.country &&
      ((other.zipcode !== null && other.zipcode === address.zipcode) || fold(other.city ?? '-') === ownCity);
    const isNearby = inSameTown || (distance !== null && distance <= NEARBY_KM);
    const hasEmail = other.hasAccount || clues.emails.includes(other.email?.toLowerCase() ?? '');
    const phone = other.phone ?? '';
    const isSame: Record<Reason, boolean> = {
      VAT_ID: other.salestaxid !== null && other.salestaxid === clues.salestaxid,
      EMAIL: hasEmail,
      PHONE:
        ownEndings.includes(phone.replace(/\D/g, '').slice(-7)) &&
        clues.phones.includes(phoneKey(phone, other.country)),
      ADDRESS: inSameTown && ownStreet !== '' && streetKey(other.street, other.nr) === ownStreet,
      NAME: isNearby && other.names.some((name) => ownNames.some((own) => areAlike(own, name, isCommon))),
      DOMAIN: !hasEmail && ownDomains(given(other.email), other.homepage).some((own) => clues.domains.includes(own)),
    };
    return { ...other, distance, reasons: REASONS.filter((reason) => isSame[reason]) };
  });
}

const weightOf = ({ reasons }: Rated): number => reasons.reduce((sum, reason) => sum + WEIGHTS[reason], 0);
const likeliestFirst = (a: Rated, b: Rated): number =>
  weightOf(b) - weightOf(a) || (a.distance ?? 1e5) - (b.distance ?? 1e5) || a.id - b.id;

/** A company is shown through its matching stores, which inherit its reasons. A sign-up is offered only the best. */
function shownFor(application: Application, ofCompany: Rated[]): Rated[] {
  const company = ofCompany.find(({ kind }) => kind === 'PARTNER');
  const stores = ofCompany
    .filter(({ kind }) => kind === 'STORE')
    .map((store) => ({
      ...store,
      reasons: REASONS.filter((reason) => [store, company].some((unit) => unit?.reasons.includes(reason))),
    }))
    .sort(likeliestFirst);
  return stores.length === 0 ? ofCompany : stores.slice(0, application.kind === 'PARTNER' ? 1 : 3);
}

/** The brand's stores and partners that the newcomer may be, likeliest first. */
export async function findMatches(db: Db, application: Application): Promise<Match[]> {
  const unit = await orgunitOf(db, application);
  if (!unit || application.status !== 'PENDING') return [];
  const clues = cluesOf(application, unit);
  const rated = rate(clues, await findCandidates(db, application.brandId, clues));
  const companies = groupBy(
    rated.filter(({ reasons }) => reasons.length > 0),
    ({ partnerId }) => partnerId,
  );
  const best = [...companies.values()]
    .flatMap((ofCompany) => shownFor(application, ofCompany))
    .sort(likeliestFirst)
    .slice(0, MOST_MATCHES);

  const ids = best.map(({ id }) => id);
  const units = await loadOrgunits(db, application.brandId, ids);
  return best.flatMap(({ id, reasons, distance }) =>
    units.filter(({ orgunitID }) => orgunitID === id).map((found) => ({ ...found, reasons, distance })),
  );
}
