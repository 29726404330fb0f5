import type { Migration } from '../platform/database/migrate.ts';
import { foundation } from './0001-foundation.ts';
import { stores } from './0002-stores.ts';
import { locator } from './0003-locator.ts';
import { geocoding } from './0004-geocoding.ts';
import { storeImport } from './0005-store-import.ts';
import { accounts } from './0006-accounts.ts';
import { partners } from './0007-partners.ts';
import { approvals } from './0008-approvals.ts';
import { storeLists } from './0009-store-lists.ts';
import { leadsAndCatalog } from './0010-leads-and-catalog.ts';
import { savedImports } from './0011-saved-imports.ts';
import { savedLocators } from './0012-saved-locators.ts';
import { integrations } from './0013-integrations.ts';
import { deliveries } from './0014-deliveries.ts';
import { projects } from './0015-projects.ts';
import { certificates } from './0016-certificates.ts';
import { projectUploads } from './0017-project-uploads.ts';
import { projectCases } from './0018-project-cases.ts';
import { ledger } from './0019-ledger.ts';
import { coins } from './0020-coins.ts';
import { vouchers } from './0021-vouchers.ts';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS: Migration[] = [
  { name: '0001-foundation', script: foundation },
  { name: '0002-stores', script: stores },
  { name: '0003-locator', script: locator },
  { name: '0004-geocoding', script: geocoding },
  { name: '0005-store-import', script: storeImport },
  { name: '0006-accounts', script: accounts },
  { name: '0007-partners', script: partners },
  { name: '0008-approvals', script: approvals },
  { name: '0009-store-lists', script: storeLists },
  { name: '0010-leads-and-catalog', script: leadsAndCatalog },
  { name: '0011-saved-imports', script: savedImports },
  { name: '0012-saved-locators', script: savedLocators },
  { name: '0013-integrations', script: integrations },
  { name: '0014-deliveries', script: deliveries },
  { name: '0015-projects', script: projects },
  { name: '0016-certificates', script: certificates },
  { name: '0017-project-uploads', script: projectUploads },
  { name: '0018-project-cases', script: projectCases },
  { name: '0019-ledger', script: ledger },
  { name: '0020-coins', script: coins },
  { name: '0021-vouchers', script: vouchers },
];
