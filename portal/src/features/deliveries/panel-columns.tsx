import { Anchor } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/types.ts';
import type { Column } from '../../components/list/types.ts';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';

export type Panel = Schemas['FlashPanel'];

const DECIMALS = { pmax: 1, vpm: 2, ipm: 2 };
type Measurement = keyof typeof DECIMALS;

export function useFlashColumns(): Column<Pick<Panel, Measurement>>[] {
  const t = useT('deliveries');
  const format = useFormat();
  return (Object.keys(DECIMALS) as Measurement[]).map((name) => ({
    header: t(`field.${name}`),
    align: 'right',
    sort: name === 'pmax' ? 'PMAX' : undefined,
    cell: (panel) => format.number(panel[name], { minimumFractionDigits: DECIMALS[name] }),
  }));
}

export function ProjectLink({ id, children }: { id: number; children: ReactNode }): ReactNode {
  return (
    <Anchor inherit renderRoot={(props) => <Link {...props} to={`/registration/${id}`} />}>
      {children}
    </Anchor>
  );
}

export function PanelStatus({ panel: { registered, projectID } }: { panel: Panel }): ReactNode {
  const t = useT('deliveries');
  if (projectID) return <ProjectLink id={projectID}>{t('project', { id: `${projectID}` })}</ProjectLink>;
  return (
    <StatusBadge tone={registered ? 'neutral' : 'success'}>{t(registered ? 'registered' : 'available')}</StatusBadge>
  );
}
