import type { ReactNode } from 'react';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import type { Programme } from '../coins/coins.ts';

export function ProgrammeStatus({ programme: { active, coinValue } }: { programme: Programme }): ReactNode {
  const t = useT('programmes');
  if (!active) return <StatusBadge tone="neutral">{t('switchedOff')}</StatusBadge>;
  return <StatusBadge tone={coinValue ? 'success' : 'warning'}>{t(coinValue ? 'active' : 'valueMissing')}</StatusBadge>;
}
