import { z } from 'zod';
import { type Config, publicUrl } from '../../config.ts';
import { latitude, longitude, numeric } from '../../http/fields.ts';
import { VERSION } from '../../platform/package-files.ts';
import { streetLine } from './labels.ts';
import type { StreetPin } from './tables.ts';

export interface StreetAddress {
  country: string;
  street: string;
  nr: string | undefined;
  postcode: string | undefined;
  town: string | undefined;
  /** By its English name. */
  state: string | undefined;
}

export interface StreetService {
  baseUrl: string;
  /** The least time between two requests, if its rules set one. */
  pauseMs?: number;
  /** Null if it does not know the address. It throws if the service fails. */
  find(address: StreetAddress): Promise<StreetPin | null>;
}

const TIMEOUT_MS = 5000;

async function getJson(config: Config, url: string, query: Record<string, string | undefined>): Promise<unknown> {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  const response = await fetch(`${url}?${new URLSearchParams(given)}`, {
    headers: { 'user-agent': `Dealerhub/${VERSION} (${publicUrl(config)})` },
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  await response.body?.cancel();
  throw Object.assign(new Error('The service refused the request.'), { code: `HTTP ${response.status}` });
}

const mapboxAnswer = z.object({
  features: z.array(
    z.object({
      geometry: z.object({ coordinates: z.tuple([longitude, latitude]) }),
      properties: z.object({ feature_type: z.string(), match_code: z.object({ confidence: z.string() }).optional() }),
    }),
  ),
});

const mapbox = (config: Config, token: string): StreetService => ({
  baseUrl: config.MAPBOX_GEOCODING_URL,
  async find({ country, street, nr, postcode, town, state }) {
    const answer = await getJson(config, `${config.MAPBOX_GEOCODING_URL}/search/geocode/v6/forward`, {
      ...(nr ? { street, address_number: nr } : { address_line1: street }),
      postcode,
      place: town,
      region: state,
      country,
      autocomplete: 'false',
      limit: '1',
      // Mapbox allows only permanent results to be stored.
      permanent: 'true',
      access_token: token,
    });
    const [feature] = mapboxAnswer.parse(answer).features;
    if (!feature || feature.properties.match_code?.confidence === 'low') return null;
    const [lng, lat] = feature.geometry.coordinates;
    const type = feature.properties.feature_type;
    if (type === 'address' || type === 'secondary_address') return { lat, lng, precision: 'address' };
    return type === 'street' || type === 'block' ? { lat, lng, precision: 'street' } : null;
  },
});

const nominatimAnswer = z.array(
  z.object({
    lat: numeric(latitude),
    lon: numeric(longitude),
    address: z.object({ house_number: z.string().optional(), road: z.string().optional() }).optional(),
  }),
);

const nominatim = (config: Config, baseUrl: string): StreetService => ({
  baseUrl,
  // One request a second, with a margin for timers that fire late.
  pauseMs: 1100,
  async find({ country, street, nr, postcode, town, state }) {
    const answer = await getJson(config, `${baseUrl}/search`, {
      street: streetLine(country, street, nr),
      postalcode: postcode,
      city: town,
      state,
      countrycodes: country.toLowerCase(),
      format: 'json',
      addressdetails: '1',
      limit: '1',
    });
    const [found] = nominatimAnswer.parse(answer);
    if (!found?.address?.house_number && !found?.address?.road) return null;
    return { lat: found.lat, lng: found.lon, precision: found.address.house_number ? 'address' : 'street' };
  },
});

export function streetServiceOf(config: Config): StreetService | undefined {
  if (config.MAPBOX_GEOCODING_TOKEN) return mapbox(config, config.MAPBOX_GEOCODING_TOKEN);
  return config.NOMINATIM_URL ? nominatim(config, config.NOMINATIM_URL) : undefined;
}
