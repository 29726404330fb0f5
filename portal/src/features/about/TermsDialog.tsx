import { Anchor, Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import { signOut, useSession } from '../../app/session.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { useT } from '../../lib/texts.ts';
import { toast } from '../../lib/toast.ts';
import { useAction } from '../../lib/use-action.ts';

export function TermsLinks(): ReactNode {
  const t = useT();
  return useSession().brands.map(
    ({ slug, name, links }) =>
      links.terms && (
        <Anchor key={slug} href={links.terms} target="_blank" rel="noreferrer" w="fit-content">
          {t('terms.of', { brand: name })}
        </Anchor>
      ),
  );
}

export default function TermsDialog(): ReactNode {
  const t = useT();
  const { run, running } = useAction(t);
  return (
    <Dialog title={t('terms.title')} size="sm">
      <Stack gap="sm">
        <Text>{t('terms.text')}</Text>
        <TermsLinks />
      </Stack>
      <DialogActions>
        <Button variant="default" onClick={() => signOut().catch(toast.failure)}>
          {t('signOut')}
        </Button>
        <Button loading={running} onClick={() => run(() => api.post('/v1/trader/profile/terms-acceptance'))}>
          {t('terms.accept')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
