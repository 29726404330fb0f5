import { CONSUMER, CONSUMER_FORM } from '../consumers/examples.ts';
import type { ProjectPanel } from './panel-schemas.ts';
import type { ListedProject, Project } from './schemas.ts';

const AT = '2026-05-04T09:30:00.000Z';
const ADDRESS = { street: 'Harbour Street', nr: '1', zipcode: '2000', city: 'Sydney', state: 'NSW', country: 'AU' };
const FACTS = {
  externalID: 'crm-4711',
  name: 'Harbour Street roof',
  systemSize: 0.405,
  installationPlace: 'ROOFTOP',
  installationType: 'RESIDENTIAL',
  installationDate: '2026-05-04',
} as const;
const DELIVERED = { erp_order_nr: 'SO-1001', erp_shipping_nr: 'DN-2001', palletnumber: 'PL-3001' };
const MODEL = { productID: 7, model: 'Alpha 405', watts: 405, quantity: 1 };

export const PROJECT_FORM = {
  ...FACTS,
  distributorID: 1,
  consumer: CONSUMER_FORM,
  installationSite: { address: ADDRESS },
  panels: [{ serialnumber: 'A405-000123' }],
};

export const STATE = {
  id: 12,
  externalID: FACTS.externalID,
  status: 'REGISTERED',
  statusCode: 2,
  version: 1,
  updatedAt: AT,
} as const;

export const LISTED_PROJECT: ListedProject = {
  ...STATE,
  ...FACTS,
  brand: 'default',
  description: null,
  statusReason: null,
  source: 'THIRD_PARTY',
  registeredSystemSize: 0.405,
  sizeCategory: 'UP_TO_25_KWP',
  panelCount: 1,
  unverifiedPanelCount: 0,
  invoiceDate: null,
  installer: { id: 3, name: 'Example Solar' },
  distributor: { id: 1, name: 'Example Wholesale' },
  consumer: CONSUMER,
  installationSite: { address: { ...ADDRESS, complement: null }, company: null, person: null },
  location: { lat: -33.87, lng: 151.21 },
  restricted: false,
  leadID: null,
  sendToConsumer: true,
  sendToInstaller: false,
  createdAt: AT,
  registeredAt: AT,
  reversedAt: null,
};

export const PROJECT: Project = {
  ...LISTED_PROJECT,
  panelGroups: [{ ...MODEL, ...DELIVERED, family: 'Alpha', withoutSerial: 0, unverified: 0, taken: 0 }],
  files: [],
  missing: [],
  warnings: [],
  campaigns: [],
};

export const PANEL: ProjectPanel = {
  ...MODEL,
  ...DELIVERED,
  serialnumber: 'A405-000123',
  ean: null,
  verified: true,
  taken: false,
  pmax: 406.2,
  vpm: 42.4,
  ipm: 9.58,
};
