import { AT, euros, PARTNER } from '../examples.ts';
import type { BudgetRequest, RequestForm, RequestSummary } from './schemas.ts';

export const FORM: RequestForm = { title: 'Stand at the spring fair', activity: 'EVENT', amount: euros(300) };

export const SUMMARY: RequestSummary = {
  id: 5,
  title: FORM.title,
  activity: FORM.activity,
  description: null,
  activityDate: null,
  status: 'REQUESTED',
  requested: euros(300),
  approved: null,
  paid: null,
  approvedAt: null,
  approvalNote: null,
  closedAt: null,
  closingNote: null,
  fileCount: 0,
  partner: PARTNER,
  brand: 'example',
  author: { id: 8, name: 'Ada Example' },
  version: 1,
  createdAt: AT,
  updatedAt: AT,
};

export const REQUESTED: BudgetRequest = { ...SUMMARY, files: [] };
export const APPROVED: BudgetRequest = {
  ...REQUESTED,
  status: 'APPROVED',
  approved: euros(300),
  approvedAt: AT,
  version: 2,
};
export const SETTLED: BudgetRequest = { ...APPROVED, status: 'SETTLED', paid: euros(280), closedAt: AT, version: 3 };
export const WITHDRAWN: BudgetRequest = { ...REQUESTED, status: 'WITHDRAWN', closedAt: AT, version: 2 };
export const REJECTED: BudgetRequest = {
  ...WITHDRAWN,
  status: 'REJECTED',
  closingNote: 'We have a stand there ourselves.',
};
