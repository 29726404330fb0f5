import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import type { Money } from '../coins/coins.ts';

export type FundsRequest = Schemas['BudgetRequestSummary'];

export const ACTIVITIES: FundsRequest['activity'][] = [
  'ADVERTISING',
  'ONLINE',
  'EVENT',
  'PRINT',
  'BRANDING',
  'TRAINING',
  'OTHER',
];

export const TONES: Record<FundsRequest['status'], Tone> = {
  REQUESTED: 'warning',
  APPROVED: 'info',
  SETTLED: 'success',
  REJECTED: 'danger',
  WITHDRAWN: 'neutral',
};

export const latestAmount = ({ paid, approved, requested }: FundsRequest): Money => paid ?? approved ?? requested;

export function RequestStatus({ request: { status } }: { request: FundsRequest }): ReactNode {
  const t = useT('budgets');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
