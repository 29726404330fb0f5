import type { ReactNode } from 'react';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { type Translate, useT } from '../../lib/texts.ts';
import type { SaleSummary } from './sale.ts';

type Standing = Pick<SaleSummary, 'stage' | 'status'> & Partial<Pick<SaleSummary, 'reward'>>;

const TONES: Record<SaleSummary['stage'], Tone> = {
  DRAFT: 'neutral',
  IN_REVIEW: 'info',
  ACTION_NEEDED: 'warning',
  APPROVED: 'success',
  COMPLETED: 'success',
  DECLINED: 'danger',
  CANCELLED: 'neutral',
};
export const STAGES = Object.keys(TONES);

/** Staff read the status. Others read the stage, whose end is "Paid" or "Shipped" where that says more. */
export const standingOf = ({ stage, status, reward }: Standing, t: Translate): string =>
  status ? t(`status.${status}`) : t([`stage.${stage}.${reward}`, `stage.${stage}`]);

export const hasFailed = ({ status }: Standing): boolean =>
  status === 'VALIDATION_FAILED' || status === 'TRANSACTION_ERROR';

export function SaleStatus({ sale }: { sale: Standing }): ReactNode {
  const tone = hasFailed(sale) ? 'danger' : TONES[sale.stage];
  return <StatusBadge tone={tone}>{standingOf(sale, useT('sales'))}</StatusBadge>;
}
