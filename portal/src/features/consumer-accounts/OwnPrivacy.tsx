import { Button, PasswordInput, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import { otherTabs } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useT } from '../../lib/texts.ts';
import { restartAt } from '../../lib/unsaved.ts';
import { useAction } from '../../lib/use-action.ts';
import { Consequences, DataCounts } from '../privacy/DataSummary.tsx';

function EraseDialog({ summary, onClose }: { summary: Schemas['PersonalDataSummary']; onClose(): void }): ReactNode {
  const t = useT('privacy');
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { currentPassword: '', cancelOpenSales: false },
    submit: (body) => api.post('/v1/consumer/personal-data/erase', { body }),
    onSuccess() {
      otherTabs.postMessage(null);
      restartAt('/portal/account-erased');
      // Loading the page's data again would ask the erased user to sign in.
      return new Promise(() => {});
    },
  });
  return (
    <FormDialog danger form={form} title={t('own.erase')} submitLabel={t('eraseForGood')} onClose={onClose}>
      <Consequences summary={summary} form={form} />
      <PasswordInput
        label={t('own.password')}
        required
        autoComplete="current-password"
        data-autofocus
        {...form.getInputProps('currentPassword')}
      />
    </FormDialog>
  );
}

export function OwnPrivacy(): ReactNode {
  const t = useT('privacy');
  const { run, running } = useAction(t);
  const query = useGet('/v1/consumer/personal-data');
  const [erasing, setErasing] = useState(false);
  const exportButton = (
    <Button
      loading={running}
      leftSection={<IconDownload size={16} aria-hidden />}
      onClick={() => run(() => download('/v1/consumer/personal-data/export'))}
    >
      {t('export')}
    </Button>
  );
  const eraseButton = (
    <Button variant="default" c="red" onClick={() => setErasing(true)}>
      {t('own.erase')}
    </Button>
  );
  return (
    <Loaded query={query}>
      {(summary) => (
        <Stack gap="lg">
          <Section title={t('own.stored')} description={t('own.storedText')} actions={exportButton}>
            <DataCounts summary={summary} incomplete={t('own.incomplete')} />
          </Section>
          <Section title={t('own.leave')} description={t('own.leaveText')} actions={eraseButton} />
          {erasing && <EraseDialog summary={summary} onClose={() => setErasing(false)} />}
        </Stack>
      )}
    </Loaded>
  );
}
