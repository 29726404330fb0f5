import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { download } from '../../api/download.ts';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useLanguage, useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';

export type Voucher = Schemas['Voucher'];

export const TONES: Record<Voucher['status'], Tone> = {
  AVAILABLE: 'success',
  USED: 'info',
  PAID: 'neutral',
  EXPIRED: 'danger',
  CANCELLED: 'neutral',
};

export function VoucherStatus({ voucher: { status } }: { voucher: Voucher }): ReactNode {
  const t = useT('vouchers');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}

/** Its number, for those who may not see the code. */
export const Code = ({ voucher: { id, code } }: { voucher: Voucher }): ReactNode => (
  <Text span inherit ff="monospace" style={{ whiteSpace: 'nowrap' }}>
    {code ?? `#${id}`}
  </Text>
);

export function useDownload(): (voucher: Voucher) => Promise<void> {
  const t = useT('vouchers');
  const query = { language: useLanguage() };
  return ({ id }) =>
    download('/v1/vouchers/{id}/pdf', { path: { id }, query }).catch((error) => toast.failure(error, t));
}
