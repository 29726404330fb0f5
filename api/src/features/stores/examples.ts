import { EXAMPLE_STORE as LISTED } from '../search/examples.ts';
import type { Store, StoreListing, StoreWithGoods } from './schemas.ts';

const { address, phone, email, homepage, openingtimes, closedDates, timeZone } = LISTED;

export const EXAMPLE_STORE: Store = {
  id: 42,
  orgunitID: 42,
  displayname: 'Example Solar',
  brand: 'default',
  erpnumber: 'D-1001',
  partner: { id: 41, name: 'Example Solar' },
  address,
  precision: 'exact',
  timeZone,
  distance: null,
  phone,
  fax: null,
  email,
  type: 'SALES',
  homepage,
  description: null,
  image: null,
  categories: ['ELECTRO'],
  services: ['DELIVERYSERVICE'],
  openingtimes,
  closedDates,
  hoursNote: null,
  visible: true,
  hidden: false,
  listed: true,
  failedRules: [],
  approval: 'APPROVED',
  source: 'PORTAL',
  shared: false,
  erpusage: 'RCSP_GOLD',
  endOfContract: '2027-12-31',
  lastLogin: null,
  lastauditdate: '2026-03-12',
  nextauditdate: '2026-09-12',
  leadCount: 3,
  createdAt: '2026-05-04T09:30:00.000Z',
  updatedAt: '2026-05-04T09:30:00.000Z',
};

export const EXAMPLE_WITH_GOODS: StoreWithGoods = {
  ...EXAMPLE_STORE,
  productIDs: [7],
  classOfGoodsIDs: [],
  products: [{ id: 7, name: 'Kettle One' }],
};

export const EXAMPLE_LISTING: StoreListing = {
  brand: { slug: 'default', name: 'Dealerhub' },
  listed: false,
  checks: [
    { rule: 'VISIBLE', passed: false, until: null },
    { rule: 'CONTRACT', passed: true, until: '2027-12-31T23:00:00.000Z' },
  ],
  accountManager: { name: 'Alex Example', email: 'alex@example.com' },
};
