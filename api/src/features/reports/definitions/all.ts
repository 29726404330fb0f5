import type { Report } from '../report.ts';
import { firstRegistration } from './first-registration.ts';
import { globalChannel } from './global-channel.ts';
import { loyalty } from './loyalty.ts';
import { onlineReporting } from './online-reporting.ts';
import { products } from './products.ts';
import { searchToRoof } from './search-to-roof.ts';
import { unmetDemand } from './unmet-demand.ts';
import { dealerPages, storeLocator } from './visits.ts';

export const REPORTS: Report[] = [
  unmetDemand,
  searchToRoof,
  storeLocator,
  dealerPages,
  globalChannel,
  firstRegistration,
  loyalty,
  onlineReporting,
  products,
];
