import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';

export type Upload = Schemas['ProjectUpload'];

export const STATUS_TONES: Record<Upload['status'], Tone> = {
  CHECKING: 'info',
  CHECKED: 'warning',
  REGISTERING: 'info',
  DONE: 'success',
  STOPPED: 'danger',
};

export const isWorking = ({ status }: Pick<Upload, 'status'>): boolean =>
  status === 'CHECKING' || status === 'REGISTERING';

export function UploadStatus({ status }: Pick<Upload, 'status'>): ReactNode {
  const t = useT('project-uploads');
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
