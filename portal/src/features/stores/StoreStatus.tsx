import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

const BY_CHOICE: Schemas['ListingRule'][] = ['VISIBLE', 'NOT_HIDDEN_BY_BRAND', 'IN_STORE_LIST'];

/** "On the map", or the first reason why not. */
export function StoreStatus({ store: { failedRules, approval } }: { store: Schemas['Store'] }): ReactNode {
  const t = useT('stores');
  const [rule] = failedRules;
  if (!rule) return <StatusBadge tone="success">{t('listed')}</StatusBadge>;
  if (approval === 'REJECTED') return <StatusBadge tone="danger">{t('approval.REJECTED')}</StatusBadge>;
  return <StatusBadge tone={BY_CHOICE.includes(rule) ? 'neutral' : 'warning'}>{t(`failed.${rule}`)}</StatusBadge>;
}
