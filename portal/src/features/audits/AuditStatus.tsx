import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Audit = Schemas['Audit'];
export type Status = Audit['status'];

const TONES: Record<Status, Tone> = {
  OPEN: 'neutral',
  TRANSMITTED: 'info',
  IN_VERIFICATION: 'warning',
  APPROVED_FOR_INITIAL_ORDER: 'info',
  APPROVED: 'success',
  REJECTED: 'danger',
};
export const STATUSES = Object.keys(TONES);

export function AuditStatus({ status }: { status: Status }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{useT('audits')(`status.${status}`)}</StatusBadge>;
}

export function DueDate({ audit: { dueOn, overdue } }: { audit: Schemas['AuditSummary'] }): ReactNode {
  const t = useT('audits');
  const date = useFormat().date(dueOn);
  return overdue ? <Text span inherit c="red">{`${date} · ${t('overdue')}`}</Text> : date;
}
