import './integrations.css';
import { Alert, Button, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconKey,
  IconPencil,
  IconPlayerPause,
  IconPlayerPlay,
  IconRefresh,
  IconSend,
  IconTrash,
} from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { api } from '../../api/client.ts';
import { useGet } from '../../api/queries.ts';
import type { Schemas } from '../../api/types.ts';
import type { PageProps } from '../../app/feature.ts';
import { ActionMenu } from '../../components/ActionMenu.tsx';
import { Loaded } from '../../components/page/Loaded.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { useAction } from '../../lib/use-action.ts';
import { Codes } from './Codes.tsx';
import { MessageLog } from './MessageLog.tsx';
import { announceOutcome } from './outcomes.ts';
import { WebhookDialog, WebhookSecret } from './WebhookDialog.tsx';
import { WebhookStatus } from './WebhookStatus.tsx';

function WebhookView({ webhook }: { webhook: Schemas['Webhook'] }): ReactNode {
  const { id, name, url, events, active, failingSince } = webhook;
  const t = useT('integrations');
  const format = useFormat();
  const navigate = useNavigate();
  const { run } = useAction(t);
  const testing = useAction(t);
  const [editing, { open, close }] = useDisclosure();
  const [rotated, setRotated] = useState<Schemas['WebhookWithSecret']>();
  const path = { id };

  const sendTest = (): Promise<boolean> =>
    testing.run(() => api.post('/v1/webhooks/{id}/test', { path }), { onSuccess: (sent) => announceOutcome(t, sent) });

  const toggle = (): Promise<boolean> =>
    run(() => api.patch('/v1/webhooks/{id}', { path, body: { active: !active } }), { success: t('saved') });

  const replayFailed = (): Promise<boolean> =>
    run(() => api.post('/v1/webhooks/{id}/replay', { path }), {
      success: ({ queued }) => t('requeued', { number: format.number(queued) }),
    });

  const rotate = (): Promise<boolean> =>
    run(() => api.post('/v1/webhooks/{id}/secret', { path }), {
      confirm: { title: t('rotate.title'), text: t('rotate.text'), confirmLabel: t('rotate') },
      onSuccess: setRotated,
    });

  const remove = (): Promise<boolean> =>
    run(() => api.delete('/v1/webhooks/{id}', { path }), {
      confirm: { title: t('delete.title', { name }), text: t('delete.text'), confirmLabel: t('delete'), danger: true },
      success: t('deleted'),
      onSuccess: () => navigate({ to: '/integrations', search: { tab: 'webhooks' } }),
    });

  return (
    <Page
      title={name}
      description={<span className="integration-url">{url}</span>}
      badges={<WebhookStatus webhook={webhook} />}
      back={{ to: '/integrations?tab=webhooks', label: t('webhooks') }}
      actions={
        <>
          <ActionMenu
            bordered
            actions={[
              { label: t('edit'), icon: IconPencil, run: open },
              {
                label: t(active ? 'switchOff' : 'switchOn'),
                icon: active ? IconPlayerPause : IconPlayerPlay,
                run: toggle,
              },
              { label: t('replayFailed'), icon: IconRefresh, run: replayFailed },
              { label: t('rotate'), icon: IconKey, run: rotate },
              { label: t('delete'), icon: IconTrash, danger: true, run: remove },
            ]}
          />
          <Button leftSection={<IconSend size={16} aria-hidden />} loading={testing.running} onClick={sendTest}>
            {t('sendTest')}
          </Button>
        </>
      }
    >
      {!active && <Alert color="gray">{t('offNotice')}</Alert>}
      {active && failingSince && (
        <Alert color="red">{t('failingNotice', { time: format.dateTime(failingSince) })}</Alert>
      )}
      <Section title={t('events')}>
        <Codes codes={events} />
      </Section>
      <Title order={2}>{t('log')}</Title>
      <MessageLog webhookID={id} />
      {editing && <WebhookDialog webhook={webhook} onClose={close} />}
      {rotated && <WebhookSecret webhook={rotated} onClose={() => setRotated(undefined)} />}
    </Page>
  );
}

export default function WebhookPage({ params }: PageProps): ReactNode {
  const query = useGet('/v1/webhooks/{id}', { path: { id: Number(params.id) } });
  return (
    <Loaded query={query} wholePage>
      {(webhook) => <WebhookView webhook={webhook} />}
    </Loaded>
  );
}
