import { COUNTRIES } from '../../core/countries.ts';
import { LANGUAGES } from '../../core/languages.ts';
import type { Point } from '../../platform/sphere.ts';
import { fold } from '../../platform/text.ts';
import { nearestTown } from '../geocoding/towns.ts';

/** Three-letter codes, the letters on cars, and names that `Intl` does not give. */
const OTHER_NAMES = `AE ARE,UAE|AR ARG|AT AUT,A|AU AUS|BE BEL,B|BG BGR|BR BRA,Brasil|CA CAN|CH CHE|CL CHL|CN CHN
  |CZ CZE,Czech Republic,Tschechische Republik,Česko|DE DEU,D,GER,BRD|DK DNK,Danmark|EE EST|ES ESP,E|FI FIN,Suomi
  |FR FRA,F|GB GBR,UK,Great Britain,Großbritannien,England,Scotland,Wales,Northern Ireland|GR GRC|HK HKG,Hong Kong
  |HR HRV,Hrvatska|HU HUN,H,Magyarország|ID IDN|IE IRL|IL ISR|IN IND|IS ISL|IT ITA,I|JP JPN|KR KOR,Korea|LI LIE,FL
  |LT LTU|LU LUX,L|LV LVA|MX MEX|MY MYS|NL NLD,Holland,The Netherlands|NO NOR,Norge|NZ NZL|PH PHL|PL POL|PT PRT
  |RO ROU|SE SWE,Sverige|SG SGP|SI SVN|SK SVK|TH THA|TR TUR,Turkey|TW TWN|UA UKR|US USA,United States of America
  |VN VNM|ZA ZAF`;

const TOWN_REACH_KM = 30;
const POINTS_SAMPLED = 100;

// Folding would take the code AE for Austria's A.
const keyOf = (text: string): string => {
  const bare = text.normalize('NFKC').replace(/[.\s]/g, '');
  return bare.length <= 3 ? bare.toUpperCase() : fold(text.replace('&', 'and')).replaceAll(' ', '');
};

function listCountryNames(): Map<string, string> {
  const names = LANGUAGES.flatMap((language) => {
    const regions = new Intl.DisplayNames([language], { type: 'region' });
    return COUNTRIES.map((code) => [regions.of(code) ?? code, code] as const);
  });
  const others = OTHER_NAMES.split(/\s*\|/).flatMap((entry) =>
    entry
      .slice(3)
      .split(',')
      .map((name) => [name, entry.slice(0, 2)] as const),
  );
  const codes = COUNTRIES.map((code) => [code, code] as const);
  return new Map([...names, ...others, ...codes].map(([name, code]) => [keyOf(name), code]));
}

let countriesByName: Map<string, string> | undefined;

/** The code of the country with this code, or this name in a shipped language. */
export function findCountry(text: string): string | undefined {
  countriesByName ??= listCountryNames();
  return countriesByName.get(keyOf(text));
}

/** The one country that a sample of the points lies in, if there is one. */
export function commonCountry(points: Point[]): string | undefined {
  const stride = Math.ceil(points.length / POINTS_SAMPLED);
  const sample = points
    .filter((_, index) => index % stride === 0)
    .map((point) => ({ point, km: TOWN_REACH_KM, country: '' }));
  for (const country of sample.length > 0 ? COUNTRIES : []) {
    for (const entry of sample) {
      const km = nearestTown(country, entry.point)?.km ?? Number.POSITIVE_INFINITY;
      if (km < entry.km) Object.assign(entry, { km, country });
    }
  }
  const [country, ...others] = new Set(sample.map((entry) => entry.country).filter(Boolean));
  return others.length === 0 ? country : undefined;
}
