import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { type Translate, useT } from '../../lib/texts.ts';

type Status = Schemas['Certificate']['status'];

const TONES: Record<Status, Tone> = { VALID: 'success', SUPERSEDED: 'neutral', REVOKED: 'danger' };

export const statusOptions = (t: Translate): { value: string; label: string }[] =>
  Object.keys(TONES).map((value) => ({ value, label: t(`status.${value}`) }));

export function CertificateStatus({ status }: { status: Status }): ReactNode {
  const t = useT('certificates');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
