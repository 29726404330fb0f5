import { Button, type ButtonProps } from '@mantine/core';
import { IconMailForward } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '../../app/session.ts';
import { useT } from '../../lib/texts.ts';
import { TakeOverDialog } from './TakeOverDialog.tsx';

interface Props extends ButtonProps {
  /** Stores or partners. */
  orgunitIDs: number[];
}

/** The button, for those who may invite. A list's row or bulk action opens `TakeOverDialog` itself. */
export function InviteToTakeOver({ orgunitIDs, ...button }: Props): ReactNode {
  const t = useT('approvals');
  const [open, setOpen] = useState(false);
  if (!useCan()('partners.manage')) return null;
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconMailForward size={16} aria-hidden />}
        disabled={orgunitIDs.length === 0}
        onClick={() => setOpen(true)}
        {...button}
      >
        {t('invite')}
      </Button>
      {open && <TakeOverDialog orgunitIDs={orgunitIDs} onClose={() => setOpen(false)} />}
    </>
  );
}
