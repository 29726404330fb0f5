import { Select, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormDialog } from '../../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../../components/form/use-api-form.ts';
import { useT } from '../../../lib/texts.ts';
import type { SaleSummary, Status } from '../sale.ts';
import { commonMoves, moveSales } from './moves.ts';

export interface Move {
  title: string;
  sales: SaleSummary[];
  /** Without it, the reviewer chooses. */
  status?: Status;
  onDone?(): void;
}

export function MoveDialog({ title, sales, status, onDone, onClose }: Move & { onClose(): void }): ReactNode {
  const t = useT('sales');
  const form = useApiForm({
    t,
    initialValues: { status: status ?? null, reason: '' },
    submit: (values) => moveSales(sales, values.status as Status, orNull(values.reason)),
    success: t('saved'),
    onSuccess() {
      onDone?.();
      onClose();
    },
  });
  const statuses = commonMoves(sales).map((value) => ({ value, label: t(`status.${value}`) }));
  return (
    <FormDialog form={form} title={title} submitLabel={title} danger={status === 'REJECTED'} onClose={onClose}>
      {!status && <Select label={t('status')} required data={statuses} {...form.getInputProps('status')} />}
      <Textarea
        label={t('reason')}
        description={t('reason.hint')}
        required={Boolean(status)}
        autosize
        minRows={3}
        data-autofocus={status}
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
