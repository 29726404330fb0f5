import type { Point } from '../../platform/sphere.ts';
import { nameKey } from './place-format.ts';
import { isWithinReach, townsNamed } from './town-index.ts';
import { nearestTown } from './towns.ts';

const COMPANY = /\b(?:g?GmbH|mbH|KGaA|OHG|Ltd|Inc)\b/;
/** For Germany alone: in Switzerland, `AG` is a canton. */
const GERMAN_ORGANISATION =
  /\b(?:AG|KG|SE|eG|e\. ?V|AöR|Bank|Agentur|Deutsche)\b|[Vv]ersicherung|verwaltung|[Ff]inanzamt|kasse\b|(?:Amts|Land|Sozial)gericht/;
const TOWN_CENTRE = { km: 4, inhabitants: 15_000 };

function startsWithNearbyTown(country: string, place: string, point: Point): boolean {
  const words = nameKey(place).split(' ');
  return words.some((_, last) =>
    townsNamed(country, words.slice(0, last + 1).join(' ')).some(({ town }) => isWithinReach(town, point)),
  );
}

/** Many German owners have no telling word. Their rows state no accuracy, and lie in a town that they don't name. */
function isGermanOwner(listed: string, accuracy: string, point: Point): boolean {
  if (GERMAN_ORGANISATION.test(listed)) return true;
  const nearest = accuracy ? undefined : nearestTown('DE', point);
  const isInTown = nearest && nearest.km <= TOWN_CENTRE.km && nearest.town.population >= TOWN_CENTRE.inhabitants;
  return Boolean(isInTown) && !startsWithNearbyTown('DE', listed, point);
}

/** The place that a row of GeoNames stands for. A bulk-mail code carries its owner's name, and gets the town's. */
export function listedPlace(country: string, listed: string, accuracy: string, point: Point): string {
  const isOwner = COMPANY.test(listed) || (country === 'DE' && isGermanOwner(listed, accuracy, point));
  if (!listed || isOwner) return nearestTown(country, point)?.town.name ?? '';
  // Canada's rows list whole neighbourhoods in brackets.
  return country === 'CA' ? listed.replace(/\s*\(.*/, '') : listed;
}
