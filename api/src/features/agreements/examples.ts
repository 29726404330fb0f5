import { NOBODY } from '../audiences/audience.ts';
import type { Agreement, AgreementSummary, Confirmation, PartnerAgreement } from './schemas.ts';

const AT = '2026-05-04T09:30:00.000Z';

export const FORM = {
  title: 'Display agreement',
  text: 'The partner shows three devices.',
  audience: { tiers: ['RCSP_GOLD'] },
};

export const SUMMARY: AgreementSummary = {
  id: 1,
  title: FORM.title,
  archived: false,
  version: 1,
  publishedAt: AT,
  pending: 4,
  confirmed: 31,
};

export const AGREEMENT: Agreement = {
  ...SUMMARY,
  audience: { ...NOBODY, ...FORM.audience },
  partners: [],
  versions: [{ id: 5, number: 1, text: FORM.text, publishedAt: AT, files: [] }],
};

const GIVEN = {
  agreement: { id: 1, title: FORM.title },
  partner: { id: 41, name: 'Example Electro' },
  version: 1,
  confirmedAt: AT,
  confirmedBy: 'Alex Example',
};
export const PARTNER_AGREEMENT: PartnerAgreement = { ...GIVEN, status: 'CONFIRMED', confirmedVersion: 1 };
export const CONFIRMATION: Confirmation = { id: 9, ...GIVEN, userID: 12 };
