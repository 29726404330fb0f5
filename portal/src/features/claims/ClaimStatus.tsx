import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Claim = Schemas['ClaimDetails'];
export type Status = Claim['status'];

export const KINDS: Claim['kind'][] = ['DEFECT', 'POWER_LOSS', 'DAMAGE', 'APPEARANCE', 'OTHER'];

const TONES: Record<Status, Tone> = {
  SUBMITTED: 'info',
  IN_REVIEW: 'info',
  NEEDS_INFO: 'warning',
  ACCEPTED: 'success',
  RESOLVED: 'neutral',
  REJECTED: 'danger',
  WITHDRAWN: 'neutral',
};
export const STATUSES = Object.keys(TONES) as Status[];

export const isUndecided = ({ status }: Claim): boolean => ['SUBMITTED', 'IN_REVIEW', 'NEEDS_INFO'].includes(status);
export const isOpen = (claim: Claim): boolean => isUndecided(claim) || claim.status === 'ACCEPTED';

export function ClaimStatus({ status }: { status: Status }): ReactNode {
  const t = useT('claims');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
