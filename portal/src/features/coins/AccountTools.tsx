import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useT } from '../../lib/texts.ts';
import { type Account, isEnrolled } from './coins.ts';
import { LevelDialog } from './LevelDialog.tsx';
import { MembershipDialog } from './MembershipDialog.tsx';
import { TransactionDialog } from './TransactionDialog.tsx';

/** Staff's buttons on a partner's account. */
export function AccountTools({ account }: { account: Account }): ReactNode {
  const t = useT('coins');
  const [open, setOpen] = useState<'membership' | 'level' | 'transaction'>();
  const close = (): void => setOpen(undefined);
  const { partner, programme, isMember } = account;
  return (
    <>
      <Button variant="default" onClick={() => setOpen('membership')}>
        {t('membership')}
      </Button>
      {isMember && programme && programme.levels.length > 0 && (
        <Button variant="default" onClick={() => setOpen('level')}>
          {t('level.set')}
        </Button>
      )}
      {programme && <Button onClick={() => setOpen('transaction')}>{t('transaction')}</Button>}

      {open === 'membership' && <MembershipDialog account={account} onClose={close} />}
      {open === 'level' && isEnrolled(account) && <LevelDialog account={account} onClose={close} />}
      {open === 'transaction' && (
        <TransactionDialog about={{ partnerID: partner.id, programmeID: programme?.id }} onClose={close} />
      )}
    </>
  );
}
