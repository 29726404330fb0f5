import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

type Status = Schemas['CoinProject']['status'];

export const STATUS_TONES: Record<Status, Tone> = {
  GRANTED: 'success',
  HELD: 'warning',
  INVALID: 'neutral',
  FAILED: 'danger',
  NOT_TRIGGERED: 'neutral',
};

export function CoinStatus({ status }: { status: Status }): ReactNode {
  return <StatusBadge tone={STATUS_TONES[status]}>{useT('coins')(`status.${status}`)}</StatusBadge>;
}
