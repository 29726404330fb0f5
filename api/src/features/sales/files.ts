import type { FileHolder } from '../attachments/routes.ts';
import { checkEditable, checkSaleInReach, isUndecided, lockSale } from './reach.ts';
import { touchSale } from './settle-sales.ts';
import { aboutSale } from './tables.ts';

/** While a sale is in review, files can be added, but what the reviewer has seen stays. */
export const saleFiles: FileHolder = {
  name: 'Sale',
  tag: 'Sales',
  path: '/v1/sales/:id',
  permissions: { read: 'sales.read', write: 'sales.write' },
  about: aboutSale,
  checkReading: checkSaleInReach,
  async beforeChange(tx, actor, id, change, now) {
    const sale = await lockSale(tx, actor, id);
    if (change !== 'ADD' || !isUndecided(sale.status)) checkEditable(sale);
    await touchSale(tx, actor, id, ['files'], now);
  },
};
