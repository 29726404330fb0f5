import { IconArchive, IconArrowMerge, IconCheck, IconPencil, IconX } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import type { MenuAction, Optional } from '../../components/ActionMenu.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Distributor, DistributorDialog, MergeDialog } from './DistributorDialogs.tsx';

interface Actions {
  list(distributor: Distributor): unknown;
  edit(distributor: Distributor): void;
  actionsFor(distributor: Distributor): Optional<MenuAction>;
  dialogs: ReactNode;
}

export function useDistributorActions(): Actions {
  const t = useT('distributors');
  const { run } = useAction(t);
  const [editing, edit] = useState<Distributor>();
  const [merging, merge] = useState<Distributor>();

  const setStatus = (id: number, status: Distributor['status']) => () =>
    api.patch('/v1/solar/distributors/{id}', { path: { id }, body: { status } });
  const list = ({ id, name }: Distributor): unknown => run(setStatus(id, 'LISTED'), { success: t('listed', { name }) });
  const withdraw = ({ id, name }: Distributor, deed: 'reject' | 'archive'): unknown =>
    run(setStatus(id, 'ARCHIVED'), {
      confirm: { title: t(`${deed}.title`, { name }), text: t('archive.text'), confirmLabel: t(deed), danger: true },
      success: t('archived', { name }),
    });

  return {
    list,
    edit,
    actionsFor: (one) => [
      one.status !== 'LISTED' && { label: t('list'), icon: IconCheck, run: () => list(one) },
      { label: t('edit'), icon: IconPencil, run: () => edit(one) },
      { label: t('merge'), icon: IconArrowMerge, run: () => merge(one) },
      one.status === 'PROPOSED' && {
        label: t('reject'),
        icon: IconX,
        danger: true,
        run: () => withdraw(one, 'reject'),
      },
      one.status === 'LISTED' && {
        label: t('archive'),
        icon: IconArchive,
        danger: true,
        run: () => withdraw(one, 'archive'),
      },
    ],
    dialogs: (
      <>
        {editing && <DistributorDialog distributor={editing} onClose={() => edit(undefined)} />}
        {merging && <MergeDialog distributor={merging} onClose={() => merge(undefined)} />}
      </>
    ),
  };
}
