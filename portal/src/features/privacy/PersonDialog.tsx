import { Alert, Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, send } from '../../api/client.ts';
import { saveFile } from '../../api/download.ts';
import type { Body, Schemas } from '../../api/types.ts';
import { Dialog, DialogActions } from '../../components/Dialog.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Loaded } from '../../components/page/Loaded.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Consequences, DataCounts } from './DataSummary.tsx';

export type Choice = Body<'post', '/v1/privacy/summary'>;

interface Props {
  choice: Choice;
  onClose(): void;
  onErased(): void;
}

function EraseDialog({
  choice,
  summary,
  onClose,
  onErased,
}: Props & { summary: Schemas['PersonalDataSummary'] }): ReactNode {
  const t = useT('privacy');
  const format = useFormat();
  const form = useApiForm({
    t,
    guard: false,
    initialValues: { cancelOpenSales: false },
    submit: (values) => api.post('/v1/privacy/erase', { body: { ...choice, ...values } }),
    success: t('erased'),
    onSuccess: onErased,
  });
  return (
    <FormDialog danger form={form} title={t('erase.title')} submitLabel={t('eraseForGood')} onClose={onClose}>
      <Text fw={600}>{format.list(summary.names) || choice.email}</Text>
      <Consequences summary={summary} form={form} />
    </FormDialog>
  );
}

export function PersonDialog({ choice, onClose, onErased }: Props): ReactNode {
  const t = useT('privacy');
  const format = useFormat();
  const { run, running } = useAction(t);
  const [erasing, setErasing] = useState(false);
  const query = useQuery({
    queryKey: ['personal data', choice],
    queryFn: () => api.post('/v1/privacy/summary', { body: choice }),
    staleTime: 'static',
    gcTime: 0,
  });
  const exportData = async (): Promise<void> =>
    saveFile(await (await send('post', '/v1/privacy/export', { body: choice })).blob(), 'personal-data.zip');

  return (
    <>
      <Dialog title={choice.email ?? t('chosenRecords')} onClose={onClose}>
        <Loaded query={query}>
          {(summary) => (
            <>
              <Stack>
                {summary.names.length > 0 && <Text fw={600}>{format.list(summary.names)}</Text>}
                {choice.email && summary.names.length > 1 && <Alert color="yellow">{t('severalNames')}</Alert>}
                <DataCounts summary={summary} incomplete={t('incomplete')} />
                <Text c="dimmed">{t('exportHint')}</Text>
              </Stack>
              <DialogActions>
                <Button variant="default" c="red" onClick={() => setErasing(true)}>
                  {t('erase')}
                </Button>
                <Button loading={running} onClick={() => run(exportData)}>
                  {t('export')}
                </Button>
              </DialogActions>
            </>
          )}
        </Loaded>
      </Dialog>
      {erasing && query.data && (
        <EraseDialog choice={choice} summary={query.data} onClose={() => setErasing(false)} onErased={onErased} />
      )}
    </>
  );
}
