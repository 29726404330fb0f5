import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { orNull, useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';

export type Channel = Schemas['DistributionChannel'];

export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose(): void }): ReactNode {
  const t = useT('channels');
  const { slug: brand } = useBrand();
  const form = useApiForm({
    t,
    initialValues: { name: channel?.name ?? '', description: channel?.description ?? '' },
    submit({ name, description }) {
      const body = { name, description: orNull(description) };
      return channel
        ? api.patch('/v1/distribution-channels/{id}', { path: { id: channel.id }, body })
        : api.post('/v1/distribution-channels', { body: { ...body, brand } });
    },
    success: t('saved'),
    onSuccess: onClose,
  });
  return (
    <FormDialog form={form} title={channel?.name ?? t('create')} size="sm" onClose={onClose}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('description')} {...form.getInputProps('description')} />
    </FormDialog>
  );
}
