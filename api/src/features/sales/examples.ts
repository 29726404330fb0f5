import { ATTACHMENT_EXAMPLE } from '../attachments/routes.ts';
import { CONSUMER, CONSUMER_FORM } from '../consumers/examples.ts';
import type { Sale, SaleSummary } from './schemas.ts';

const AT = '2026-05-04T09:30:00.000Z';
const PURCHASE = {
  externalID: 'POS-20417',
  purchaseDate: '2026-05-04',
  invoiceNumber: 'R-20417',
  storeID: 42,
  salePoint: 'OFFLINE',
} as const;

export const SALE_FORM = {
  campaignID: 1,
  ...PURCHASE,
  products: [{ productID: 7, serialnumber: 'K1-004711' }],
  consumer: CONSUMER_FORM,
  bankAccount: { owner: 'Alex Example', iban: 'DE89370400440532013000', bic: 'COBADEFFXXX' },
};

export const SUMMARY: SaleSummary = {
  id: 310,
  ...PURCHASE,
  brand: 'default',
  campaign: { id: 1, name: 'Spring cashback' },
  partner: { id: 41, name: 'Example Electronics' },
  source: 'API',
  stage: 'IN_REVIEW',
  status: 'VALID',
  statusReason: null,
  nextStatuses: [],
  orderNumber: null,
  storeName: 'Example Electronics Mitte',
  seller: null,
  consumerName: CONSUMER.name,
  products: [
    {
      productID: 7,
      name: 'Kettle One',
      quantity: 1,
      serialnumber: 'K1-004711',
      imei: null,
      ean: null,
      coupon: null,
      amountMinor: 2000,
      gift: null,
    },
  ],
  reward: 'CASHBACK',
  beneficiary: 'CONSUMER',
  rewardMinor: 2000,
  currency: 'EUR',
  shippingAddress: null,
  shipment: null,
  failedChecks: [],
  version: 4,
  createdAt: AT,
  updatedAt: AT,
  submittedAt: AT,
  approvedAt: null,
};

export const SALE: Sale = {
  ...SUMMARY,
  editable: false,
  cancellable: true,
  steps: ['PURCHASE', 'PRODUCTS', 'CONSUMER', 'BANK_ACCOUNT', 'DOCUMENTS', 'SUMMARY'],
  missing: [],
  missingDocuments: [],
  consumer: CONSUMER,
  bankAccount: { owner: 'Alex Example', maskedIban: 'DE•• •••• 3000', bic: 'COBADEFFXXX' },
  answers: {},
  files: [ATTACHMENT_EXAMPLE],
  distanceKm: null,
  stationarySaleConfirmed: false,
  termsAcceptedAt: null,
  checks: [{ code: 'SERIAL', passed: true, saleIDs: [] }],
  couponCode: null,
  newsletter: false,
  warrantyUntil: null,
};

export const DRAFT: Sale = {
  ...SALE,
  ...{ stage: 'DRAFT', status: 'DRAFT', editable: true, cancellable: false, submittedAt: null, files: [] },
  missing: [{ step: 'DOCUMENTS', part: 'DOCUMENTS' }],
  missingDocuments: ['INVOICE'],
};
