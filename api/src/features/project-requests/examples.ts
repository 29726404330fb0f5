import { ATTACHMENT_EXAMPLE } from '../attachments/routes.ts';
import type { NewRequest, ProjectRequest, RequestDetails } from './schemas.ts';

const reason = 'The glass broke in a hailstorm.';
const panel = (serialnumber: string) => ({ serialnumber, productID: 7, model: 'Alpha 400', verified: true });

export const EXAMPLE_FORM: NewRequest = {
  projectID: 12,
  kind: 'PANEL_REPLACEMENT',
  reason,
  panels: [{ serialnumber: 'SV100017', newSerialnumber: 'SV100583' }],
};

export const EXAMPLE_REQUEST: ProjectRequest = {
  id: 3,
  kind: 'PANEL_REPLACEMENT',
  status: 'OPEN',
  project: { id: 12, name: 'Muster, Potsdam' },
  installer: { id: 5, name: 'Sonnenwerk Berlin' },
  reason,
  answer: null,
  author: 'Alex Example',
  closedBy: null,
  createdAt: '2026-08-04T09:30:00.000Z',
  updatedAt: '2026-08-04T09:30:00.000Z',
  closedAt: null,
};

export const EXAMPLE_DETAILS: RequestDetails = {
  ...EXAMPLE_REQUEST,
  panels: [{ from: panel('SV100017'), to: panel('SV100583') }],
  consumer: null,
  disputedSerials: [],
  registerIfUpheld: false,
  otherProjects: [],
  obstacle: null,
  files: [ATTACHMENT_EXAMPLE],
};

export function closedExample(status: ProjectRequest['status'], answer: string | null = null): RequestDetails {
  const closedAt = '2026-08-05T14:00:00.000Z';
  return { ...EXAMPLE_DETAILS, status, answer, closedBy: 'Kim Sample', closedAt, updatedAt: closedAt };
}
