import type { Permission } from '../../core/permissions.ts';

export const AUDIT_STATUSES = [
  'OPEN',
  'TRANSMITTED',
  'IN_VERIFICATION',
  'APPROVED_FOR_INITIAL_ORDER',
  'APPROVED',
  'REJECTED',
] as const;
export type AuditStatus = (typeof AUDIT_STATUSES)[number];

export const TRANSITIONS: Record<AuditStatus, AuditStatus[]> = {
  OPEN: ['TRANSMITTED'],
  TRANSMITTED: ['APPROVED', 'APPROVED_FOR_INITIAL_ORDER', 'IN_VERIFICATION', 'OPEN', 'REJECTED'],
  IN_VERIFICATION: ['APPROVED', 'APPROVED_FOR_INITIAL_ORDER', 'OPEN', 'REJECTED'],
  APPROVED_FOR_INITIAL_ORDER: ['APPROVED', 'IN_VERIFICATION', 'REJECTED'],
  APPROVED: [],
  REJECTED: [],
};

export const DECIDED = AUDIT_STATUSES.filter((status) => TRANSITIONS[status].length === 0);
export const NEEDING_REASON: AuditStatus[] = ['OPEN', 'REJECTED'];

export const permissionToReach = (status: AuditStatus): Permission =>
  status === 'TRANSMITTED' ? 'audits.write' : 'audits.manage';

export const TICKET_STATUSES = ['TODO', 'IN_PROGRESS', 'CLOSED'] as const;
