import type { Certificate, CertificateDetails } from './schemas.ts';

export const EXAMPLE_CERTIFICATE: Certificate = {
  id: 31,
  number: '000012-1',
  version: 1,
  status: 'VALID',
  reasons: [],
  project: { id: 12, name: 'Muster, Potsdam', externalID: 'CRM-1042' },
  owner: 'Erika Muster',
  city: 'Potsdam',
  country: 'DE',
  language: 'de',
  installer: { id: 5, name: 'Sonnenwerk Berlin' },
  certified: true,
  installationDate: '2026-05-04',
  panelCount: 20,
  size: 8.1,
  terms: [
    {
      family: 'Alpha',
      product: { years: 25, until: '2051-05-03' },
      power: { years: 25, until: '2051-05-03' },
      labour: { years: 25, until: '2051-05-03' },
    },
  ],
  verifyUrl: 'https://dealerhub.example/verify/q3Jx0c5mT1aVb8ZkLw2HfA',
  issuedAt: '2026-05-06T09:30:00.000Z',
  endedAt: null,
};

export const EXAMPLE_DETAILS: CertificateDetails = {
  ...EXAMPLE_CERTIFICATE,
  mailings: [{ recipient: 'CONSUMER', status: 'WAITING', createdAt: '2026-05-06T09:30:00.000Z', sentAt: null }],
};
