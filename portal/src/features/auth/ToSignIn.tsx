import { Anchor, Button } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useT } from '../../lib/texts.ts';

export function SignInLink({ label }: { label?: string }): ReactNode {
  const t = useT('auth');
  return (
    <Anchor component={Link} to="/login" ta="center">
      {label ?? t('backToSignIn')}
    </Anchor>
  );
}

export function SignInButton(): ReactNode {
  const t = useT('auth');
  return (
    <Button component={Link} to="/login" size="md" fz="sm">
      {t('toPortal')}
    </Button>
  );
}
