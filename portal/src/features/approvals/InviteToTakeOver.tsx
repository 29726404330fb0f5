import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMailForward } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';
import { TakeOverDialog } from './TakeOverDialog.tsx';

/** The button, for those who may invite. A list's row or bulk action opens `TakeOverDialog` itself. */
export function InviteToTakeOver({ orgunitID }: { orgunitID: number }): ReactNode {
  const t = useT('approvals');
  const [opened, { open, close }] = useDisclosure();
  if (!useCan()('partners.manage')) return null;
  return (
    <>
      <Button variant="default" leftSection={<IconMailForward size={16} aria-hidden />} onClick={open}>
        {t('invite')}
      </Button>
      {opened && <TakeOverDialog orgunitIDs={[orgunitID]} onClose={close} />}
    </>
  );
}
