import type { ApprovalDetails, ApprovalResource, Match, Orgunit } from './schemas.ts';

export const APPROVAL: ApprovalResource = {
  orgunitID: 57,
  kind: 'PARTNER',
  brand: 'default',
  displayname: 'Example Solar',
  city: 'Berlin',
  country: 'DE',
  contact: {
    firstname: 'Alex',
    lastname: 'Example',
    email: 'alex@example.com',
    emailVerified: true,
    phone: '+49 30 23125100',
    language: 'de',
  },
  message: null,
  hasPin: null,
  submittedAt: '2026-05-04T09:30:00.000Z',
  accepted: { privacyUrl: 'https://example.com/privacy', termsUrl: 'https://example.com/terms', termsVersion: 1 },
  status: 'PENDING',
  decidedAt: null,
  decidedBy: null,
  reason: null,
  mergedInto: null,
  access: null,
};

const ORGUNIT: Orgunit = {
  orgunitID: 57,
  kind: 'PARTNER',
  displayname: 'Example Solar',
  address: { street: 'Beispielweg', nr: '1', zipcode: '10115', city: 'Berlin', country: 'DE', lat: 52.53, lng: 13.38 },
  email: 'shop@example.com',
  phone: '+49 30 23125100',
  homepage: 'https://example.com',
  description: null,
  erpnumber: null,
  leadCount: 0,
  partner: {
    id: 57,
    displayname: 'Example Solar',
    company: 'Example Solar GmbH',
    legalForm: 'GmbH',
    managementBody: null,
    salestaxid: null,
    taxnumber: null,
    crnumber: null,
    crcity: null,
    tier: null,
    active: true,
    storeCount: 0,
    userCount: 0,
  },
};

export const DETAILS: ApprovalDetails = { ...APPROVAL, orgunit: ORGUNIT };

const DECIDED = { ...DETAILS, decidedAt: '2026-05-05T08:00:00.000Z', decidedBy: { id: 3, name: 'Kim Example' } };
export const APPROVED: ApprovalDetails = { ...DECIDED, status: 'APPROVED', access: 'INVITED' };
export const REJECTED: ApprovalDetails = {
  ...DECIDED,
  status: 'REJECTED',
  reason: 'We do not supply your region yet.',
};

export const MATCH: Match = {
  ...ORGUNIT,
  orgunitID: 42,
  kind: 'STORE',
  erpnumber: 'DE-1001',
  leadCount: 3,
  partner: { ...ORGUNIT.partner, id: 41, storeCount: 1 },
  reasons: ['PHONE', 'ADDRESS', 'NAME'],
  distance: 0.4,
};
