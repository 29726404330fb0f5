import { ATTACHMENT_EXAMPLE } from '../attachments/routes.ts';
import type { Claim, ClaimDetails, NewClaim } from './schemas.ts';
import { NEXT_STATUSES } from './statuses.ts';

const FAULT = {
  kind: 'POWER_LOSS' as const,
  serials: ['SV100017'],
  description: 'One panel gives 40 % less than its neighbours.',
  noticedOn: '2026-08-03',
};

export const EXAMPLE_FORM: NewClaim = { projectID: 12, ...FAULT };

export const EXAMPLE_CLAIM: Claim = {
  id: 3,
  ...FAULT,
  status: 'SUBMITTED',
  project: { id: 12, name: 'Muster, Potsdam' },
  installer: { id: 5, name: 'Sonnenwerk Berlin' },
  certificateID: 31,
  createdAt: '2026-08-04T09:30:00.000Z',
  updatedAt: '2026-08-04T09:30:00.000Z',
};

export const exampleDetails = (status: Claim['status'] = 'SUBMITTED'): ClaimDetails => ({
  ...EXAMPLE_CLAIM,
  status,
  messages: [],
  files: [ATTACHMENT_EXAMPLE],
  nextStatuses: NEXT_STATUSES[status],
});
