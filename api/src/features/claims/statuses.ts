export const CLAIM_STATUSES = [
  'SUBMITTED',
  'IN_REVIEW',
  'NEEDS_INFO',
  'ACCEPTED',
  'RESOLVED',
  'REJECTED',
  'WITHDRAWN',
] as const;
export type ClaimStatus = (typeof CLAIM_STATUSES)[number];

/** Where a reviewer can move a claim. */
export const NEXT_STATUSES: Record<ClaimStatus, ClaimStatus[]> = {
  SUBMITTED: ['IN_REVIEW', 'NEEDS_INFO', 'ACCEPTED', 'REJECTED'],
  IN_REVIEW: ['NEEDS_INFO', 'ACCEPTED', 'REJECTED'],
  NEEDS_INFO: ['IN_REVIEW', 'ACCEPTED', 'REJECTED'],
  ACCEPTED: ['RESOLVED', 'IN_REVIEW'],
  RESOLVED: [],
  REJECTED: ['IN_REVIEW'],
  WITHDRAWN: [],
};

export const UNDECIDED: ClaimStatus[] = ['SUBMITTED', 'IN_REVIEW', 'NEEDS_INFO'];
export const OPEN: ClaimStatus[] = [...UNDECIDED, 'ACCEPTED'];
export const NEEDING_TEXT: ClaimStatus[] = ['NEEDS_INFO', 'REJECTED'];
