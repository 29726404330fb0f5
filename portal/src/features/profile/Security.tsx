import { Button, Group } from '@mantine/core';
import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import { api } from '../../api/client.ts';
import { hasCode } from '../../api/problem.ts';
import { useSession } from '../../app/session.ts';
import { Section } from '../../components/page/Section.tsx';
import { StatusBadge } from '../../components/StatusBadge.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { EmailDialog, PasswordDialog, PhoneCodeDialog } from './SecurityDialogs.tsx';
import { Sessions } from './Sessions.tsx';
import { SignInCodeDialog, useWayOfCode } from './SignInCodeDialog.tsx';

const DIALOGS = { email: EmailDialog, password: PasswordDialog, phone: PhoneCodeDialog, code: SignInCodeDialog };

function Verified({ value, verified }: { value: string; verified: boolean }): ReactNode {
  const t = useT('profile');
  return (
    <Group gap="xs">
      {value}
      <StatusBadge tone={verified ? 'success' : 'warning'}>{t(verified ? 'verified' : 'notVerified')}</StatusBadge>
    </Group>
  );
}

async function sendPhoneCode(): Promise<void> {
  try {
    await api.post('/v1/trader/profile/phone-code');
  } catch (error) {
    // That code is still good, and the user needs the dialog to enter it.
    if (!hasCode(error, 'code_just_sent')) throw error;
  }
}

export function Security(): ReactNode {
  const t = useT('profile');
  const { user, smsAvailable, mailConfigured } = useSession();
  const way = useWayOfCode();
  const { run, running } = useAction(t);
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const OpenDialog: ComponentType<{ onClose(): void }> | undefined = open && DIALOGS[open];

  const opener = (dialog: keyof typeof DIALOGS): ReactNode => (
    <Button variant="default" onClick={() => setOpen(dialog)}>
      {t(`change.${dialog}`)}
    </Button>
  );
  const verifyPhone = (
    <Button
      variant="default"
      loading={running}
      onClick={() => run(sendPhoneCode, { onSuccess: () => setOpen('phone') })}
    >
      {t('verifyPhone')}
    </Button>
  );

  return (
    <>
      <Section
        title={t('email')}
        description={<Verified value={user.email} verified={user.emailVerified} />}
        actions={mailConfigured && opener('email')}
      />
      <Section title={t('password')} description={t('passwordHint')} actions={opener('password')} />
      {smsAvailable && user.phone && (
        <Section
          title={t('phone')}
          description={<Verified value={user.phone} verified={user.phoneVerified} />}
          actions={!user.phoneVerified && verifyPhone}
        />
      )}
      <Section title={t('signInCode')} description={t(`signInCode.${way}`)} actions={opener('code')} />
      <Sessions />
      <Suspense>{OpenDialog && <OpenDialog onClose={() => setOpen(undefined)} />}</Suspense>
    </>
  );
}
