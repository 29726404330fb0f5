import { Html } from '../../platform/html.ts';
import { streetLine } from '../geocoding/labels.ts';
import { clock } from '../opening-hours/ranges-text.ts';
import type { ListedStore } from '../search/schemas.ts';
import { webUrl } from './links.ts';

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Search engines take 00:00 to 00:00 for closed, and 00:00 to 23:59 for open all day. */
const closing = (hour: number, minutes: number): string =>
  hour % 24 === 0 && minutes === 0 ? '23:59' : clock(hour % 24, minutes);

/** The store as schema.org describes it, fit to stand inside a script element. */
export function localBusiness(store: ListedStore, brandName: string, pageUrl: string): Html {
  const { street, nr, zipcode, city, state, country, lat, lng } = store.address;
  const data = {
    '@context': 'https://schema.org',
    '@type': 'LocalBusiness',
    name: store.displayname,
    description: store.description,
    url: pageUrl,
    sameAs: webUrl(store.homepage),
    image: webUrl(store.image, pageUrl),
    telephone: store.phone,
    email: store.email,
    brand: { '@type': 'Brand', name: brandName },
    address: {
      '@type': 'PostalAddress',
      streetAddress: street && streetLine(country, street, nr ?? ''),
      postalCode: zipcode,
      addressLocality: city,
      addressRegion: state,
      addressCountry: country,
    },
    geo: { '@type': 'GeoCoordinates', latitude: lat, longitude: lng },
    openingHoursSpecification: store.openingtimes.map((time) => ({
      '@type': 'OpeningHoursSpecification',
      dayOfWeek: `https://schema.org/${DAYS[time.dayOfWeek]}`,
      opens: clock(time.openingHour, time.openingMinutes),
      closes: closing(time.closingHour, time.closingMinutes),
    })),
  };
  return new Html(JSON.stringify(data, (_key, value) => value ?? undefined).replaceAll('<', '\\u003c'));
}
