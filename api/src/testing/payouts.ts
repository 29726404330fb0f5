import { newIban } from './bank-accounts.ts';
import { addCampaign, addSale } from './sales.ts';

export const PAYER = { owner: 'Brand GmbH', iban: newIban(), bic: 'BYLADEM1001' };

/** An approved cashback in a campaign of its own. `campaign` holds that campaign's fields. */
export const addDueSale = async (installation, shop, { campaign, ...fields } = {}) =>
  addSale(installation, await addCampaign(installation, campaign), shop, { through: ['READY_TO_PROCESS'], ...fields });
