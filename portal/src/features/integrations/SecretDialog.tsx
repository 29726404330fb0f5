import './integrations.css';
import { Alert, Button, Code, Stack } from '@mantine/core';
import { IconEyeOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../components/CopyButton.tsx';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';

interface Props {
  title: string;
  secret: string;
  /** Says how to use it. */
  children: ReactNode;
  onClose(): void;
}

/** Only its button closes it, since a stray click would lose the secret. */
export function SecretDialog({ title, secret, children, onClose }: Props): ReactNode {
  const t = useT('integrations');
  return (
    <Dialog title={title}>
      <Stack gap="sm">
        <Alert color="yellow" icon={<IconEyeOff size={18} aria-hidden />}>
          {t('shownOnce')}
        </Alert>
        <Code block className="integration-code integration-secret">
          {secret}
        </Code>
        {children}
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={onClose}>
          {t('done')}
        </Button>
        <CopyButton variant="filled" value={secret} data-autofocus />
      </DialogActions>
    </Dialog>
  );
}
