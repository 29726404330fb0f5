import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { signOut, useSession } from '../../app/session.ts';
import { Dialog } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { SignInForm } from './SignInForm.tsx';

/** Opens over the page when the session has run out. The page keeps what was typed, and its requests then go on. */
export function SignInAgain(): ReactNode {
  const t = useT('auth');
  const { user } = useSession();
  const forgotLink = (
    <Anchor href="/portal/recover-password" target="_blank">
      {t('forgot')}
    </Anchor>
  );
  return (
    <Dialog title={t('again.title')} size="sm" layer="session">
      <Stack>
        <Text c="dimmed">{t('again.text')}</Text>
        <SignInForm username={user.email} forgotLink={forgotLink} />
        <Anchor component="button" onClick={() => signOut().catch(toast.failure)}>
          {t('signOut')}
        </Anchor>
      </Stack>
    </Dialog>
  );
}
