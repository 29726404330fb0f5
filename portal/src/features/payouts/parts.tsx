import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { NO_VALUE } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Payout = Schemas['Payout'];
export type Batch = Schemas['PayoutBatch'];
export type DueSale = Schemas['DueSale'];

const TONES: Record<Payout['status'] | Batch['status'], Tone> = {
  PENDING: 'info',
  PAID: 'success',
  FAILED: 'danger',
  CANCELLED: 'neutral',
  OPEN: 'info',
  SETTLED: 'success',
};

export function PayoutStatus({ status }: { status: keyof typeof TONES }): ReactNode {
  const t = useT('payouts');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}

export const Payee = ({
  holder,
  partner,
  maskedIban,
}: Pick<Payout, 'holder' | 'partner' | 'maskedIban'>): ReactNode => (
  <>
    {holder ?? partner?.name ?? NO_VALUE}
    <Text c="dimmed" fz={13}>
      {maskedIban}
    </Text>
  </>
);
