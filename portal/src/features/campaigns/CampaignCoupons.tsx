import { Button, Group, NumberInput, Textarea, TextInput } from '@mantine/core';
import { IconTicket } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { FieldRow } from '../../components/form/Form.tsx';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import type { Typed } from '../budgets/money.ts';
import type { Campaign } from './CampaignStatus.tsx';

function CouponDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useT('campaigns');
  const form = useApiForm({
    t,
    initialValues: { codes: '', generate: '' as Typed, prefix: '' },
    submit: ({ codes, generate, prefix }) =>
      api.post('/v1/campaigns/{id}/coupons', {
        path: { id },
        body: { codes: codes.split(/[\s,;"]+/).filter(Boolean), generate: Number(generate), prefix },
      }),
    success: ({ added, known }) => t('coupons.added', { added, known }),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={t('coupons.add')} submitLabel={t('add')} onClose={onClose}>
      <FieldRow>
        <NumberInput
          data-autofocus
          label={t('coupons.generate')}
          min={0}
          max={10_000}
          allowDecimal={false}
          {...form.getInputProps('generate')}
        />
        <TextInput label={t('coupons.prefix')} {...form.getInputProps('prefix')} />
      </FieldRow>
      <Textarea label={t('coupons.own')} rows={6} {...form.getInputProps('codes')} />
    </FormDialog>
  );
}

export function CampaignCoupons({ campaign: { id, usage } }: { campaign: Campaign }): ReactNode {
  const t = useT('campaigns');
  const { run } = useAction(t);
  const [isAdding, setAdding] = useState(false);
  const deleteFree = (): Promise<boolean> =>
    run(() => api.delete('/v1/campaigns/{id}/coupons', { path: { id } }), {
      confirm: { title: t('coupons.deleteFree'), confirmLabel: t('delete'), danger: true },
    });
  return (
    <>
      <Group mb="md">
        <Button onClick={() => setAdding(true)}>{t('coupons.add')}</Button>
        {usage?.freeCoupons ? (
          <Button variant="default" onClick={deleteFree}>
            {t('coupons.deleteFree')}
          </Button>
        ) : null}
      </Group>
      <DataList
        path="/v1/campaigns/{id}/coupons"
        pathValues={{ id }}
        label={t('coupons')}
        rowID={({ code }) => code}
        empty={{ icon: IconTicket, title: t('coupons.empty') }}
        columns={[
          { header: t('productNumbers.COUPON'), sort: 'CODE', cell: ({ code }) => code },
          {
            header: t('status'),
            cell: ({ saleID }) => (saleID ? t('coupons.held', { id: saleID }) : t('coupons.free')),
          },
        ]}
      />
      {isAdding && <CouponDialog id={id} onClose={() => setAdding(false)} />}
    </>
  );
}
