// How each report of the API is shown. Its texts are `<slug>` and `<slug>.text`, and those of its fields.
import {
  IconBuildingStore,
  IconCoins,
  IconFilter,
  IconFlag,
  IconMapPinQuestion,
  IconMapSearch,
  IconPackage,
  IconReceipt,
  IconWorld,
} from '@tabler/icons-react';
import type { ListPath, Query, RowOf, Schemas } from '../../api/types.ts';
import type { Icon } from '../../app/feature.ts';

export type ReportPath = Extract<ListPath, `/v1/reports/${string}`>;
type SlugOf<Path> = Path extends `/v1/reports/${infer Slug}` ? Slug : never;

type GroupingOf<Parameters> = Parameters extends { groupBy?: infer Grouping } ? Grouping : never;

export type Value = number | string | Schemas['Money'] | null;
export type Row = { key: string | null; name: string | null; country: string | null } & Record<string, Value>;

export interface Report<Field = string, Grouping = string> {
  icon: Icon;
  /** The first that the user may choose is the default. */
  groupings: Grouping[];
  /** The totals and the table's columns. */
  figures: Field[];
  /** What the chart draws. Rows are ranked by the first. */
  charted: Field[];
  /** More columns for one grouping. */
  details?: { groupBy: Grouping; fields: Field[] };
  /** Figures that narrow down step by step, shown instead of the totals. */
  funnel?: Field[];
  needs?: 'panels' | 'wholeBrand';
}

type Catalog = {
  [Path in ReportPath as SlugOf<Path>]: Report<keyof RowOf<Path>, GroupingOf<Query<'get', Path>>>;
};
export type Slug = keyof Catalog;

export const CATALOG: Catalog = {
  'unmet-demand': {
    icon: IconMapPinQuestion,
    needs: 'wholeBrand',
    groupings: ['PLACE', 'REGION', 'COUNTRY', 'MONTH'],
    figures: ['unmetSearches', 'searches', 'unmetShare'],
    charted: ['unmetSearches'],
    details: { groupBy: 'PLACE', fields: ['nearestStoreKm'] },
  },
  'search-to-roof': {
    icon: IconFilter,
    groupings: ['PARTNER', 'REGION', 'COUNTRY', 'MONTH'],
    figures: ['searches', 'views', 'leads', 'answeredLeads', 'projects', 'kwp', 'allProjects', 'allKwp'],
    funnel: ['searches', 'views', 'leads', 'answeredLeads', 'projects'],
    charted: ['leads', 'answeredLeads', 'projects'],
  },
  'store-locator': {
    icon: IconMapSearch,
    groupings: ['MONTH', 'COUNTRY', 'REGION', 'PARTNER', 'STORE'],
    figures: ['searches', 'views', 'calls', 'directions', 'websiteVisits', 'leads'],
    charted: ['views', 'searches'],
  },
  'dealer-pages': {
    icon: IconBuildingStore,
    groupings: ['MONTH', 'COUNTRY', 'REGION', 'PARTNER', 'STORE'],
    figures: ['views', 'calls', 'directions', 'websiteVisits', 'leads'],
    charted: ['views', 'calls', 'directions'],
  },
  'global-channel': {
    icon: IconWorld,
    needs: 'panels',
    groupings: ['COUNTRY', 'TIER', 'DISTRIBUTOR', 'PARTNER', 'MONTH'],
    figures: ['partners', 'activePartners', 'projects', 'kwp'],
    charted: ['kwp'],
  },
  'first-registration': {
    icon: IconFlag,
    needs: 'panels',
    groupings: ['PARTNER', 'COUNTRY', 'TIER', 'MONTH'],
    figures: ['partners', 'averageDays', 'kwp'],
    charted: ['averageDays'],
    details: { groupBy: 'PARTNER', fields: ['approvedOn', 'registeredOn'] },
  },
  loyalty: {
    icon: IconCoins,
    needs: 'panels',
    groupings: ['MONTH', 'PARTNER', 'COUNTRY', 'TIER'],
    figures: ['members', 'projects', 'kwp', 'coinsGranted', 'coinsSpent', 'coinsExpired', 'coinBalance'],
    charted: ['coinsGranted', 'coinsSpent'],
    details: { groupBy: 'PARTNER', fields: ['level'] },
  },
  'online-reporting': {
    icon: IconReceipt,
    groupings: ['CAMPAIGN', 'PRODUCT', 'PARTNER', 'COUNTRY', 'MONTH'],
    figures: ['sales', 'approvedSales', 'declinedSales', 'cashbackApproved', 'cashbackPaid'],
    charted: ['sales', 'approvedSales'],
  },
  products: {
    icon: IconPackage,
    groupings: ['PRODUCT', 'FAMILY', 'PARTNER', 'COUNTRY', 'MONTH'],
    figures: ['panels', 'kwp', 'unitsSold'],
    charted: ['panels', 'unitsSold'],
  },
};

/** All reports take the same parameters and give rows of one kind, so one path stands for them in the types. */
export const pathOf = (slug: Slug) => `/v1/reports/${slug}` as '/v1/reports/loyalty';
export type ReportQuery = Query<'get', ReturnType<typeof pathOf>>;

export const sortKeyOf = (figure: string): string => figure.replace(/[A-Z]/g, '_$&').toUpperCase();
