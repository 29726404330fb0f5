import type { ReactNode } from 'react';
import { useT } from '../../../lib/texts.ts';
import { type Project, useKwp } from '../project.ts';

export function PanelTotal({ project }: { project: Project }): ReactNode {
  const t = useT('projects');
  const kwp = useKwp();
  return `${t('panelCount', { count: project.panelCount })} · ${kwp(project.registeredSystemSize)}`;
}
