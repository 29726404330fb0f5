import type { CompanyResource, PartnerOfBrand, PartnerResource, RelationResource } from './schemas.ts';

export const RELATION: RelationResource = {
  brand: 'default',
  active: true,
  erpnumber: '10041',
  erpusage: 'RCSP_GOLD',
  endOfContract: null,
  certifiedOn: '2026-05-04',
  certifiedUntil: '2028-05-04',
  certificationStatus: 'VALID',
  recertificationRequestedAt: null,
  accountManager: { id: 3, name: 'Sam Example', email: 'sam@example.com' },
  channels: [{ id: 1, name: 'Retail' }],
};

const COMPANY: CompanyResource = {
  id: 41,
  orgunitID: 41,
  displayname: 'Example Solar',
  company: 'Example Solar GmbH',
  address: {
    street: 'Musterstraße',
    nr: '1',
    complement: null,
    zipcode: '10115',
    city: 'Berlin',
    state: null,
    country: 'DE',
    lat: 52.53,
    lng: 13.38,
  },
  phone: '+49 30 23125000',
  fax: null,
  email: 'hello@example.com',
  homepage: 'https://example.com',
  logo: null,
  legalForm: 'GmbH',
  managementBody: 'Alex Example',
  salestaxid: null,
  taxnumber: null,
  crnumber: null,
  crcity: null,
  gln: null,
  contact: { firstname: 'Alex', lastname: 'Example' },
  approval: 'APPROVED',
  firstStore: null,
  storeCount: 0,
  userCount: 1,
  lastLogin: null,
  termsAcceptedAt: null,
  createdAt: '2026-05-04T09:30:00.000Z',
  updatedAt: '2026-05-04T09:30:00.000Z',
};

export const PARTNER: PartnerResource = { ...COMPANY, relations: [RELATION] };
export const PARTNER_OF_BRAND: PartnerOfBrand = {
  ...COMPANY,
  relation: RELATION,
  nextauditdate: '2026-09-12',
  distance: null,
};
