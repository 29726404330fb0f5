import type { ReactNode } from 'react';
import { StatusBadge, type Tone } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import type { Project } from './project.ts';

export const STATUS_TONES: Record<Project['status'], Tone> = {
  CONCEPT: 'info',
  REGISTERED: 'success',
  INVALID: 'danger',
  REVERSED: 'neutral',
};

export function ProjectStatus({ status }: Pick<Project, 'status'>): ReactNode {
  const t = useT('projects');
  return <StatusBadge tone={STATUS_TONES[status]}>{t(`status.${status}`)}</StatusBadge>;
}
