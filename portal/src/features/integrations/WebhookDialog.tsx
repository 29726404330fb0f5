import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client.ts';
import type { Schemas } from '../../api/types.ts';
import { useBrand } from '../../app/session.ts';
import { FormDialog } from '../../components/form/FormDialog.tsx';
import { useApiForm } from '../../components/form/use-api-form.ts';
import { useT } from '../../lib/texts.ts';
import { CodeChoices } from './CodeChoices.tsx';
import { EVENT_TYPES } from './events.ts';
import { SecretDialog } from './SecretDialog.tsx';

type WithSecret = Schemas['WebhookWithSecret'];

interface Props {
  /** Without one, a webhook is created. */
  webhook?: Schemas['Webhook'];
  onCreated?(webhook: WithSecret): void;
  onClose(): void;
}

export function WebhookDialog({ webhook, onCreated, onClose }: Props): ReactNode {
  const t = useT('integrations');
  const brand = useBrand().slug;
  const form = useApiForm({
    t,
    initialValues: { name: webhook?.name ?? '', url: webhook?.url ?? '', events: webhook?.events ?? [] },
    submit: (body): Promise<Schemas['Webhook'] | WithSecret> =>
      webhook
        ? api.patch('/v1/webhooks/{id}', { path: { id: webhook.id }, body })
        : api.post('/v1/webhooks', { query: { brand }, body }),
    success: webhook && t('saved'),
    onSuccess(saved) {
      onClose();
      if ('secret' in saved) onCreated?.(saved);
    },
  });

  return (
    <FormDialog
      form={form}
      size="lg"
      title={t(webhook ? 'webhook.edit' : 'webhook.create')}
      submitLabel={t(webhook ? 'save' : 'create')}
      onClose={onClose}
    >
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <TextInput label={t('url')} inputMode="url" placeholder="https://" required {...form.getInputProps('url')} />
      <CodeChoices
        label={t('events')}
        codes={EVENT_TYPES}
        nameOf={(code) => t(`event.${code}`)}
        {...form.getInputProps('events')}
      />
    </FormDialog>
  );
}

export function WebhookSecret({ webhook, onClose }: { webhook: WithSecret; onClose(): void }): ReactNode {
  const t = useT('integrations');
  return (
    <SecretDialog title={t('secret.title', { name: webhook.name })} secret={webhook.secret} onClose={onClose}>
      <Text c="dimmed">{t('secret.use')}</Text>
    </SecretDialog>
  );
}
