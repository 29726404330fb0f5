import { IconArrowsJoin, IconEye, IconEyeOff, IconMailForward, IconTrash } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand, useCan, useSession } from '../../app/session.ts';
import { type MenuAction, present } from '../../components/ActionMenu.tsx';
import type { BulkAction } from '../../components/list/types.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { TakeOverDialog } from '../approvals/TakeOverDialog.tsx';
import { DeleteDialog } from './DeleteDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';

type Store = Schemas['Store'];

interface StoreActions {
  bulkActions: BulkAction<Store>[];
  /** `onDeleted` lets a store's own page leave. */
  rowActions(store: Store, onDeleted?: () => unknown): MenuAction[];
  /** Render it once. */
  dialog: ReactNode;
}

/** `slug` is the brand for which stores are hidden and restored. Default: the chosen one. */
export function useStoreActions(slug?: string): StoreActions {
  const t = useT('stores');
  const can = useCan();
  const chosen = useBrand();
  const { slug: brand, name: brandName } = useSession().brands.find((other) => other.slug === slug) ?? chosen;
  const { run } = useAction(t);
  const [dialog, setDialog] = useState<ReactNode>();
  const onClose = (): void => setDialog(undefined);
  const idsOf = (stores: Store[]): number[] => stores.map(({ id }) => id);

  const inDialog =
    (Dialog: typeof DeleteDialog): BulkAction<Store>['run'] =>
    (stores, onDone) =>
      setDialog(<Dialog stores={stores} onClose={onClose} onDone={onDone} />);

  const hide: BulkAction<Store> = {
    label: t('hide'),
    icon: IconEyeOff,
    disabled: (stores) => stores.every(({ hidden }) => hidden),
    run: (stores) =>
      run(() => api.post('/v1/stores/hide', { query: { brand }, body: { ids: idsOf(stores) } }), {
        success: t('hide.done', { brand: brandName, number: stores.length }),
      }),
  };
  const restore: BulkAction<Store> = {
    label: t('restore'),
    icon: IconEye,
    disabled: (stores) => !stores.some(({ hidden }) => hidden),
    run: (stores) =>
      run(() => api.post('/v1/stores/restore', { query: { brand }, body: { ids: idsOf(stores) } }), {
        success: t('restore.done', { number: stores.length }),
      }),
  };
  const invite: BulkAction<Store> = {
    label: t('invite'),
    icon: IconMailForward,
    run: (stores, onInvited) =>
      setDialog(<TakeOverDialog orgunitIDs={idsOf(stores)} onClose={onClose} onInvited={onInvited} />),
  };
  const merge: BulkAction<Store> = {
    label: t('merge'),
    icon: IconArrowsJoin,
    disabled: (stores) => stores.length < 2,
    run: inDialog(MergeDialog),
  };
  const remove: BulkAction<Store> = { label: t('delete'), icon: IconTrash, danger: true, run: inDialog(DeleteDialog) };

  const manages = can('stores.manage');
  const allowed = present([
    ...(manages ? [hide, restore, merge] : []),
    can('partners.manage') && invite,
    can('stores.write') && remove,
  ]);
  return {
    bulkActions: manages ? allowed : [],
    rowActions: (store, onDeleted) =>
      allowed
        .filter(({ disabled }) => !disabled?.([store]))
        .map((action) => ({ ...action, run: () => action.run([store], () => action === remove && onDeleted?.()) })),
    dialog: <Suspense>{dialog}</Suspense>,
  };
}
