import { sql } from 'kysely';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

const READERS = [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS];

/** Whose figures a report adds up is tested with the reports' own data. */
const report = {
  may: READERS,
  otherPartner: 404,
  otherBrand: 404,
  call: ({ partnerId }) => ({ query: { partnerID: partnerId } }),
};

export const rules: Rules = {
  getSearchToRoofReport: report,
  getDealerPagesReport: report,
  getGlobalChannelReport: report,
  getFirstRegistrationReport: report,
  getLoyaltyReport: report,
  getOnlineReport: report,
  manuOnlineReporting: report,
  getProductsReport: report,
  getStoreLocatorReport: {
    may: READERS,
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    async call({ installation, storeId }) {
      await sql`
        insert into store_event_counts values (current_date, ${installation.brand.id}, ${storeId}, 'VIEW', 1)
        on conflict do nothing`.execute(installation.db);
      return { query: { groupBy: 'STORE', period: 'ALL' }, marker: `"key":"${storeId}"` };
    },
  },
  getUnmetDemandReport: { may: [ADMIN_STAFF], otherBrand: 404, call: () => ({ query: { brand: 'default' } }) },
  getReportChoices: {
    may: READERS,
    otherPartner: 'allowed',
    otherBrand: 404,
    call: () => ({ query: { brand: 'default' } }),
  },
};
