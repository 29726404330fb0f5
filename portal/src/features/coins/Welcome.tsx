import { Button, Stack, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { type Enrolled, useCoinFormat } from './coins.ts';
import { Rules } from './Rules.tsx';

/** Greets each user of a member once. */
export function Welcome({ account }: { account: Enrolled }): ReactNode {
  const t = useT('coins');
  const format = useCoinFormat();
  const navigate = useNavigate();
  const { run } = useAction(t);
  const [closed, setClosed] = useState(false);
  const { programme, brand, balance } = account;
  if (closed || account.welcomed || !account.isMember) return null;

  async function close(): Promise<void> {
    setClosed(true);
    await run(() => api.put('/v1/coins/welcome', { query: { brand } }));
  }

  async function readTerms(): Promise<void> {
    await close();
    await navigate({ to: '/programme', search: { tab: 'terms' }, hash: 'details' });
  }

  return (
    <Dialog title={t('welcome.title', { programme: programme.name })} onClose={close}>
      <Stack>
        <Text>{t('welcome.text')}</Text>
        <Rules programme={programme} brief />
        {balance > 0 && <Text fw={600}>{t('welcome.balance', { coins: format.coins(balance, programme) })}</Text>}
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={readTerms}>
          {t('terms.read')}
        </Button>
        <Button data-autofocus onClick={close}>
          {t('welcome.start')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
