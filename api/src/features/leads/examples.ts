import type { Lead, LeadDetails, LeadSummary } from './inbox-schemas.ts';

export const EXAMPLE_USER = { id: 7, name: 'Sam Example' };

export const EXAMPLE_LEAD: Lead = {
  id: 1,
  version: 3,
  createdAt: '2026-05-04T09:30:00.000Z',
  updatedAt: '2026-05-05T08:20:00.000Z',
  status: 'CONTACTED',
  salutation: 'EMPTY',
  firstname: 'Alex',
  lastname: 'Example',
  email: 'alex@example.com',
  phone: null,
  language: 'en',
  message: 'Could you call me about a quote?',
  brand: 'default',
  store: { id: 42, name: 'Example Solar', city: 'Berlin', country: 'DE' },
  partner: { id: 41, name: 'Example Solar' },
  product: null,
  assignee: EXAMPLE_USER,
  respondedAt: '2026-05-04T10:00:00.000Z',
  responseSeconds: 1800,
  remindedAt: null,
  privacyAcceptedAt: '2026-05-04T09:30:00.000Z',
};

export const EXAMPLE_REPLY = 'Gladly. Does tomorrow at ten suit you?';
export const EXAMPLE_NOTE = 'Has a flat roof.';

export const EXAMPLE_DETAILS: LeadDetails = {
  ...EXAMPLE_LEAD,
  messages: [
    { id: 1, kind: 'REPLY', text: EXAMPLE_REPLY, author: EXAMPLE_USER, createdAt: '2026-05-04T10:00:00.000Z' },
    { id: 2, kind: 'NOTE', text: EXAMPLE_NOTE, author: EXAMPLE_USER, createdAt: '2026-05-05T08:20:00.000Z' },
  ],
};

export const EXAMPLE_SUMMARY: LeadSummary = {
  total: 40,
  byStatus: { NEW: 4, CONTACTED: 16, WON: 12, LOST: 8 },
  answered: 36,
  answeredShare: 0.9,
  medianResponseSeconds: 7200,
};
