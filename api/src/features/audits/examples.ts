import type { Question } from '../questions/questions.ts';
import type { Audit, AuditCampaign, AuditSummary, AuditTicket } from './schemas.ts';

const AT = '2026-05-04T09:30:00.000Z';
const questions: Question[] = [{ key: 'display', label: 'Is the display set up?', kind: 'YES_NO', required: true }];

export const CAMPAIGN_FORM = {
  name: 'Shelf check',
  questions,
  photosRequired: 0,
  dueOn: '2026-06-30',
  intervalMonths: 6,
};

export const CAMPAIGN: AuditCampaign = {
  id: 1,
  ...CAMPAIGN_FORM,
  instructions: null,
  ended: false,
  counts: { open: 12, inReview: 3, approved: 20, rejected: 1 },
};

export const TICKET: AuditTicket = {
  id: 3,
  auditID: 8,
  storeName: 'Example Electro',
  title: 'Replace the price tags',
  status: 'TODO',
  dueOn: '2026-05-18',
  createdAt: AT,
};

export const SUMMARY: AuditSummary = {
  id: 8,
  status: 'TRANSMITTED',
  campaign: { id: 1, name: CAMPAIGN.name },
  store: {
    id: 42,
    name: TICKET.storeName,
    street: 'Ringweg',
    nr: '4',
    zipcode: '10115',
    city: 'Berlin',
    country: 'DE',
  },
  partner: { id: 41, name: TICKET.storeName },
  dueOn: CAMPAIGN.dueOn,
  overdue: false,
  started: true,
  auditedOn: '2026-05-04',
  auditor: 'Alex Example',
  openTickets: 1,
  answers: { display: true },
  remark: null,
  updatedAt: AT,
};

export const AUDIT: Audit = {
  ...SUMMARY,
  instructions: null,
  questions,
  photosRequired: 0,
  files: [],
  tickets: [TICKET],
  history: [{ status: 'TRANSMITTED', reason: null, author: 'Alex Example', createdAt: AT }],
  nextStatuses: [],
};
