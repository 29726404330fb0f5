import { matchTowns } from '../features/geocoding/find-towns.ts';
import { townsOf } from '../features/geocoding/towns.ts';
import type { Relation } from '../features/partners/write-partners.ts';
import type { NewStore } from '../features/stores/write-stores.ts';
import { distanceKm, type Point } from '../platform/sphere.ts';
import { fold } from '../platform/text.ts';
import type { DemoBrand } from './brands.ts';
import { type DemoCountry, listed } from './countries.ts';
import type { Dice } from './dice.ts';
import { DEMO_HOURS } from './hours.ts';

export interface Dealer {
  store: Omit<NewStore, 'partnerId'>;
  relation: Relation;
}

interface Site extends Point {
  city: string;
  zipcode: string;
  state: string | null;
  timeZone: string;
  neighbours: Point[];
}

const SERVICES = ['PHONEADVICE', 'ONLINEADVICE', 'PICKUPSERVICE', 'DELIVERYSERVICE', 'VOUCHERSALE'];

function sitesOf({ code, towns }: DemoCountry): Site[] {
  return listed(towns).map((text) => {
    const [city = '', zipcode = '', state] = text.split(':');
    const town = matchTowns(code, city, state, true)[0]?.town;
    if (!town) throw new Error(`The demo's town ${city} is not in the place data.`);
    const neighbours = townsOf(code).filter(
      (other) => Math.abs(other.lat - town.lat) < 0.3 && distanceKm(other, town) < 30,
    );
    return { city, zipcode, state: state ?? null, lat: town.lat, lng: town.lng, timeZone: town.timeZone, neighbours };
  });
}

/** Somewhere on the way to a neighbouring town, which is seldom in the sea. */
function pointNear(site: Site, dice: Dice): Point {
  const towards = dice.pick(site.neighbours);
  const share = 0.05 + dice.next() * 0.5;
  const between = (from: number, to: number): number =>
    Number((from + (to - from) * share + (dice.next() - 0.5) * 0.006).toFixed(5));
  return { lat: between(site.lat, towards.lat), lng: between(site.lng, towards.lng) };
}

const namesOf = ({ code, words }: DemoCountry, brand: DemoBrand): string[] =>
  listed(words).flatMap((word) =>
    code === 'JP' ? [word + brand.japaneseTrade, `${word}商会`] : brand.trades.map((trade) => `${word} ${trade}`),
  );

export function inventDealers(country: DemoCountry, brand: DemoBrand, count: number, dice: Dice): Dealer[] {
  const sites = sitesOf(country);
  const names = dice.shuffled(namesOf(country, brand));
  const dealersIn = new Map<Site, number>();
  return Array.from({ length: count }, (_, n) => {
    // Every town gets one dealer, and large towns get most of the rest.
    const site = (sites[n] ?? sites[Math.floor(dice.next() ** 2.2 * sites.length)]) as Site;
    const inTown = dealersIn.get(site) ?? 0;
    dealersIn.set(site, inTown + 1);
    // Counting through the names, rather than drawing, keeps them apart within a town.
    const name = names[(sites.indexOf(site) * 5 + inTown) % names.length] as string;
    const erpNumber = `${brand.slug[0]?.toUpperCase()}-${country.code}-${1001 + n}`;
    const domain = `${fold(erpNumber).replaceAll(' ', '-')}.example`;
    const tier = dice.pick(brand.tiers);
    return {
      relation: { tier },
      store: {
        ...pointNear(site, dice),
        name,
        erpNumber,
        street: dice.pick(listed(country.streets)),
        nr: String(dice.between(1, 140)),
        zipcode: site.zipcode,
        city: site.city,
        state: site.state,
        country: country.code,
        precision: 'exact',
        timeZone: site.timeZone,
        phone: country.phone.replace(/#/g, () => String(dice.between(0, 9))),
        email: dice.chance(0.95) ? `hello@${domain}` : null,
        homepage: dice.chance(0.8) ? `https://${domain}` : null,
        description: 'A fictional dealer, made up for this demo.',
        hours: dice.pick(DEMO_HOURS),
        categories: Object.entries(brand.categories).flatMap(([code, share]) => (dice.chance(share) ? code : [])),
        services: dice.some(SERVICES, 0.4),
        approval: 'APPROVED',
        source: 'DEMO',
      },
    };
  });
}
