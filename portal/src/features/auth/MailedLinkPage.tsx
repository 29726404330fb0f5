import { Box, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import type { PageProps } from '../../app/feature.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { PublicPage } from '../../components/page/PublicPage.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { RecoveryForm } from './RecoveryPage.tsx';
import { SetPasswordForm } from './SetPasswordForm.tsx';
import { SignInButton } from './ToSignIn.tsx';

/** Opening a link changes nothing, since mail scanners open links too. */
export default function MailedLinkPage({ params: { token = '' } }: PageProps): ReactNode {
  const t = useT('auth');
  const { run, running } = useAction(t);
  const [done, setDone] = useState(false);
  const link = useQuery({
    queryKey: ['mailed link', token],
    queryFn: () => api.post('/v1/auth/links/check', { body: { token } }),
    staleTime: 'static',
    gcTime: 0,
  });

  if (hasCode(link.error, 'link_invalid', 'invalid_input')) {
    const setsPassword = location.pathname.includes('/recover-password/');
    return (
      <PublicPage
        title={t('expired.title')}
        description={t(setsPassword ? 'expired.password' : 'expired.confirmation')}
      >
        {setsPassword ? <RecoveryForm /> : <SignInButton />}
      </PublicPage>
    );
  }

  const confirmLink = (): Promise<boolean> =>
    run(() => api.post('/v1/auth/links/confirm', { body: { token } }), { onSuccess: () => setDone(true) });

  function step({ purpose, email }: NonNullable<typeof link.data>): ReactNode {
    const setsPassword = purpose === 'FIRST_ACCESS' || purpose === 'RECOVERY';
    if (done) {
      return (
        <PublicPage
          title={t('done')}
          description={<span role="status">{t(setsPassword ? 'passwordSet' : `${purpose}.done`, { email })}</span>}
        >
          <SignInButton />
        </PublicPage>
      );
    }
    return (
      <PublicPage
        title={t(`${purpose}.title`)}
        description={t(setsPassword ? 'passwordFor' : `${purpose}.text`, { email })}
      >
        {setsPassword ? (
          <SetPasswordForm
            token={token}
            email={email}
            mayKeepOld={purpose === 'RECOVERY'}
            onSet={() => setDone(true)}
          />
        ) : (
          <Button size="md" fz="sm" loading={running} onClick={confirmLink}>
            {t('confirm')}
          </Button>
        )}
      </PublicPage>
    );
  }

  return (
    <Box w="100%" maw={380}>
      <Loaded query={link}>{step}</Loaded>
    </Box>
  );
}
