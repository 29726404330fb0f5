import type { ReactNode } from 'react';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import type { Article } from './articles.ts';

type Status = Article['status'];

const TONES: Record<Status, Tone> = { DRAFT: 'warning', SCHEDULED: 'info', LIVE: 'success', EXPIRED: 'neutral' };
export const STATUSES = Object.keys(TONES) as Status[];

export function ArticleStatus({ status }: { status: Status }): ReactNode {
  const t = useT('content');
  return <StatusBadge tone={TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
