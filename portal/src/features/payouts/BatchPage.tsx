import { Button, TextInput } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { download } from '../../api/download.ts';
import { useGet } from '../../api/queries.ts';
import type { PageProps } from '../../app/feature.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { Facts } from '../../components/page/Facts.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { PayoutList } from './PayoutList.tsx';
import { type Batch, type Payout, PayoutStatus } from './parts.tsx';

interface Failure {
  /** Without them, all that are pending. */
  payoutIDs?: number[];
  onSaved?(): void;
}

const idsOf = (payouts: Payout[]): number[] => payouts.map(({ id }) => id);

function FailureDialog({ id, payoutIDs, onSaved, onClose }: Failure & { id: number; onClose(): void }): ReactNode {
  const t = useT('payouts');
  const form = useApiForm({
    t,
    initialValues: { reason: '' },
    submit: ({ reason }) =>
      api.post('/v1/payout-batches/{id}/outcomes', { path: { id }, body: { status: 'FAILED', payoutIDs, reason } }),
    success: t('saved'),
    onSuccess() {
      onSaved?.();
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('markFailed')} submitLabel={t('markFailed')} size="sm" danger onClose={onClose}>
      <TextInput
        label={t('reason')}
        description={t('reason.hint')}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}

function BatchView({ batch }: { batch: Batch }): ReactNode {
  const { id, status, count, pending } = batch;
  const t = useT('payouts');
  const format = useFormat();
  const { run } = useAction(t);
  const [failure, setFailure] = useState<Failure>();
  const path = { id };
  const save = (fileFormat: 'xml' | 'csv') =>
    run(() => download('/v1/payout-batches/{id}/file', { path, query: { format: fileFormat } }));
  const markPaid = (payoutIDs?: number[]) =>
    run(() => api.post('/v1/payout-batches/{id}/outcomes', { path, body: { status: 'PAID', payoutIDs } }), {
      confirm: {
        title: t('markPaid'),
        text: t('markPaid.text', { number: payoutIDs?.length ?? pending }),
        confirmLabel: t('markPaid'),
      },
      success: t('saved'),
    });
  const cancel = () =>
    run(() => api.post('/v1/payout-batches/{id}/cancellation', { path }), {
      confirm: {
        title: t('cancelBatch'),
        text: t('cancelBatch.text'),
        confirmLabel: t('cancelBatch'),
        cancelLabel: t('back'),
        danger: true,
      },
    });

  const actions = status !== 'CANCELLED' && (
    <>
      <ActionMenu
        bordered
        actions={[
          { label: t('downloadCsv'), run: () => save('csv') },
          pending > 0 && { label: t('markFailed'), run: () => setFailure({}) },
          pending === count && { label: t('cancelBatch'), danger: true, run: cancel },
        ]}
      />
      <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={() => save('xml')}>
        {t('downloadXml')}
      </Button>
      {pending > 0 && <Button onClick={() => markPaid()}>{t('markPaid')}</Button>}
    </>
  );
  return (
    <Page
      title={`${t('batch')} ${id}`}
      description={pending > 0 && t('batch.hint')}
      badges={<PayoutStatus status={status} />}
      back={{ to: '/payouts', label: t('nav.payouts') }}
      actions={actions}
    >
      <Section>
        <Facts
          facts={[
            { label: t('amount'), value: format.money(batch.total) },
            { label: t('status.PAID'), value: `${format.number(batch.paid)} / ${format.number(count)}` },
            { label: t('executionDate'), value: format.date(batch.executionDate) },
            { label: t('payer'), value: `${batch.payer.owner}, ${batch.payer.maskedIban.replaceAll(' ', '\u00a0')}` },
          ]}
        />
      </Section>
      <PayoutList
        batchID={id}
        actions={[
          {
            label: t('markPaid'),
            disabled: (rows) => rows.some((row) => row.status !== 'PENDING'),
            run: (rows) => markPaid(idsOf(rows)),
          },
          {
            label: t('markFailed'),
            disabled: (rows) => rows.some((row) => row.status !== 'PENDING' && row.status !== 'PAID'),
            run: (rows, onSaved) => setFailure({ payoutIDs: idsOf(rows), onSaved }),
          },
        ]}
      />
      {failure && <FailureDialog id={id} {...failure} onClose={() => setFailure(undefined)} />}
    </Page>
  );
}

export default function BatchPage({ params }: PageProps): ReactNode {
  return (
    <Loaded query={useGet('/v1/payout-batches/{id}', { path: { id: Number(params.id) } })} wholePage>
      {(batch) => <BatchView batch={batch} />}
    </Loaded>
  );
}
