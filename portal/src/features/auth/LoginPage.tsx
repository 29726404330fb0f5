import { Anchor, Text } from '@mantine/core';
import { Link, useRouter } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { SignInForm } from './SignInForm.tsx';

export default function LoginPage(): ReactNode {
  const t = useT('auth');
  const router = useRouter();
  const forgotLink = (
    <Anchor component={Link} to="/recover-password">
      {t('forgot')}
    </Anchor>
  );
  return (
    <PublicPage title={t('signIn')} description={t('welcome')}>
      {/* The router sends anyone who is signed in onwards. */}
      <SignInForm forgotLink={forgotLink} onSignedIn={() => router.invalidate()} />
      <Text c="dimmed" ta="center">
        {t('notAPartner')}{' '}
        <Anchor component={Link} to="/new-account">
          {t('signUp')}
        </Anchor>
      </Text>
      <Text c="dimmed" ta="center" mt={-12}>
        {t('aConsumer')}{' '}
        <Anchor component={Link} to="/consumer-sign-up">
          {t('openAccount')}
        </Anchor>
      </Text>
    </PublicPage>
  );
}
