import { logChanges } from '../../core/change-log.ts';
import { unique } from '../users.ts';
import { ACCOUNT_MANAGERS, ADMIN_STAFF, COMPANY_ADMINS, type Rules } from './table.ts';

export const rules: Rules = {
  listChanges: {
    may: [ADMIN_STAFF, ACCOUNT_MANAGERS, COMPANY_ADMINS],
    otherPartner: 'hidden',
    otherBrand: 'hidden',
    async call({ installation, partnerId }) {
      const marker = unique('field');
      const change = { entity: 'PARTNER', action: 'UPDATED', fields: [marker], partnerId };
      await installation.transaction((tx) => logChanges(tx, null, [change], new Date()));
      return { marker };
    },
  },
  listSetUpSteps: { may: [ADMIN_STAFF], otherBrand: 404, call: () => ({ query: { brand: 'default' } }) },
};
