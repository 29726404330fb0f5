import { distanceKm, type Point } from '../../platform/sphere.ts';
import type { Card, Facets } from '../listings/tables.ts';
import { isOpen } from '../opening-hours/is-open.ts';
import { termIn, type Vocabulary } from '../vocabularies/vocabulary.ts';
import { runningDemonstrations } from './filters.ts';
import type { ListedStore } from './schemas.ts';

export interface Viewer {
  point: Point | undefined;
  language: string;
  now: Date;
}

export function listedStore(
  { storeId, facets, card }: { storeId: number; facets: Facets; card: Card },
  vocabulary: Vocabulary,
  { point, language, now }: Viewer,
): ListedStore {
  return {
    orgunitID: storeId,
    displayname: facets.name,
    erpnumber: card.erpNumber,
    distance: point ? distanceKm(point, facets) : null,
    address: {
      street: facets.street,
      nr: facets.nr,
      complement: card.complement,
      zipcode: card.zipcode,
      city: card.city,
      state: card.state,
      country: facets.country,
      lat: facets.lat,
      lng: facets.lng,
    },
    precision: card.precision,
    phone: card.phone,
    email: card.email,
    homepage: card.homepage,
    description: card.description,
    image: card.image,
    erpusage: facets.tier,
    tier: facets.tier ? termIn(vocabulary, 'TIER', facets.tier, language) : null,
    categories: facets.categories.map((code) => termIn(vocabulary, 'CATEGORY', code, language)),
    services: facets.services.map((code) => termIn(vocabulary, 'SERVICE', code, language)),
    openingtimes: facets.hours.times,
    closedDates: facets.hours.closedDates,
    hoursNote: facets.hours.note,
    timeZone: facets.timeZone,
    openNow: isOpen(facets.hours, facets.timeZone, now),
    demoDeviceCount: new Set(runningDemonstrations(facets, now).map(({ deviceId }) => deviceId)).size,
    contactable: card.contactable,
  };
}
