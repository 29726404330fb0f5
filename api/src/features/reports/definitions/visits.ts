import { searches, storeEvents } from '../facts.ts';
import { count } from '../figures.ts';
import type { Facts, Question, Report } from '../report.ts';

const visits = (question: Question, prefix: '' | 'PAGE_'): Facts =>
  storeEvents(question, {
    views: [`${prefix}VIEW`],
    calls: [`${prefix}CALL`],
    directions: [`${prefix}DIRECTIONS`],
    websiteVisits: [`${prefix}WEBSITE`],
    leads: [`${prefix}CONTACT`],
  });

const RESPONSES = {
  calls: count('calls', 'Clicks on the phone number'),
  directions: count('directions', 'Clicks on the directions'),
  websiteVisits: count('websiteVisits', "Clicks on the store's own site"),
  leads: count('leads', 'Contact requests sent from there'),
};

export const SEARCHES = count('searches', 'For a partner or a store, those in the nine squares around its stores');

export const storeLocator: Report = {
  slug: 'store-locator',
  operationId: 'getStoreLocatorReport',
  summary: 'Report on searches and clicks in the locator',
  groupings: ['MONTH', 'COUNTRY', 'REGION', 'PARTNER', 'STORE'],
  figures: { views: count('views', "Times that a store's details were opened"), searches: SEARCHES, ...RESPONSES },
  facts: (question) => [searches(question), visits(question, '')],
};

export const dealerPages: Report = {
  slug: 'dealer-pages',
  operationId: 'getDealerPagesReport',
  summary: "Report on visits to stores' public pages (ProPage)",
  groupings: ['MONTH', 'COUNTRY', 'REGION', 'PARTNER', 'STORE'],
  figures: { views: count('views', 'Times that a browser showed the page'), ...RESPONSES },
  facts: (question) => [visits(question, 'PAGE_')],
};
