import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useCan, useSession } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';

/** The partner's Show/Hide. It counts for all brands, so one brand's staff cannot switch it for a shared store. */
export function ShowSwitch({ store, labelled }: { store: Schemas['Store']; labelled?: boolean }): ReactNode {
  const t = useT('stores');
  const { run, running } = useAction(t);
  const { isStaff } = useSession();
  const mayChange = useCan()('stores.write') && !(isStaff && store.shared);
  const { id, brand, displayname: name, visible } = store;

  function toggle(): void {
    if (running) return;
    run(() => api.patch('/v1/stores/{id}', { path: { id }, query: { brand }, body: { visible: !visible } }), {
      success: t(visible ? 'show.off' : 'show.on', { name }),
    });
  }
  const naming = labelled ? { label: t('show') } : { 'aria-label': `${t('show')}: ${name}` };
  return <Switch {...naming} checked={visible} disabled={!mayChange} onChange={toggle} />;
}
