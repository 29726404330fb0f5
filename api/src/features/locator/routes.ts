import { LRUCache } from 'lru-cache';
import { type Api, publicOperation, SHARED_BRIEFLY } from '../../http/api.ts';
import type { Platform } from '../../platform/platform.ts';
import { settingsWithPages } from '../content/public-pages.ts';
import { getGroup } from '../saved-locators/find-group.ts';
import type { SearchIndex } from '../search/search-index.ts';
import { describeLocator } from './describe-locator.ts';
import { languagesOf, loadGroupSettings } from './group-settings.ts';
import { type Locator, locator, locatorQuery } from './schemas.ts';
import { type Survey, surveyListings } from './survey-listings.ts';

const EXAMPLE: Locator = {
  version: '1.0.0',
  brand: { slug: 'default', name: 'Example', primaryColor: '#F3B229', secondaryColor: '#2D373C' },
  variant: 'CONSUMER',
  language: 'en',
  languages: ['en', 'de'],
  countries: [{ id: 'DE', hasStates: false, units: 'km', postcodePattern: '^\\d{5}$' }],
  defaultCountry: 'DE',
  radius: 20,
  radiusOptions: [5, 10, 20, 30, 40, 50],
  unitSwitch: true,
  sortOrder: 'DISTANCE',
  tiers: [],
  categories: [{ code: 'ELECTRO', name: 'Electronics' }],
  services: [],
  hasHours: true,
  hasProducts: false,
  hasDemoDevices: false,
  streetSearch: false,
  storeRegistration: true,
  links: { imprint: null, privacy: 'https://example.com/privacy', terms: null, portal: null },
  savingsCalculatorUrl: null,
  streets: null,
  captcha: { provider: 'altcha' },
  analytics: null,
};

export function locatorRoutes(api: Api, { config, db, clock }: Platform, index: SearchIndex): void {
  // A survey walks all stores. It ages even without a change, as contracts and campaigns end.
  const surveys = new LRUCache<string, Survey>({ max: 100, ttl: 60_000 });

  api.get(
    '/v1/consumer/locator',
    {
      config: SHARED_BRIEFLY,
      schema: {
        ...publicOperation('Locator', 'getLocator', 'Get what a locator needs to show its form and map', {
          response: EXAMPLE,
        }),
        querystring: locatorQuery,
        response: { 200: locator },
      },
    },
    async ({ query }) => {
      const group = await getGroup(db, query, clock());
      const [own, languages] = await Promise.all([loadGroupSettings(db, group), languagesOf(db, group)]);
      const setting = await settingsWithPages(db, config, group.brand.id, own);
      await index.catchUp();
      const key = JSON.stringify([index.revision, group.brand.id, group.selection]);
      const survey = surveys.get(key) ?? surveyListings(index, group, clock());
      surveys.set(key, survey, { noUpdateTTL: true });
      return describeLocator({ config, group, setting, vocabulary: index.vocabulary, survey, languages }, query);
    },
  );
}
