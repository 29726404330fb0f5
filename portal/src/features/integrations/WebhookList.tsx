import './integrations.css';
import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus, IconWebhook } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/types.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { useT } from '../../lib/texts.ts';
import { Codes } from './Codes.tsx';
import { WebhookDialog, WebhookSecret } from './WebhookDialog.tsx';
import { WebhookStatus } from './WebhookStatus.tsx';

export function WebhookList(): ReactNode {
  const t = useT('integrations');
  const navigate = useNavigate();
  const [creating, { open, close }] = useDisclosure();
  const [created, setCreated] = useState<Schemas['WebhookWithSecret']>();
  return (
    <>
      <DataList
        path="/v1/webhooks"
        label={t('webhooks')}
        defaultSort="NAME_ASC"
        search={false}
        exportable={false}
        empty={{ icon: IconWebhook, title: t('webhooks.empty'), text: t('webhooks.emptyHint') }}
        tools={
          <Button leftSection={<IconPlus size={16} aria-hidden />} onClick={open}>
            {t('webhook.create')}
          </Button>
        }
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('url'), cell: ({ url }) => <span className="integration-url">{url}</span> },
          { header: t('events'), cell: ({ events }) => <Codes codes={events} most={3} /> },
          { header: t('status'), cell: (webhook) => <WebhookStatus webhook={webhook} /> },
        ]}
        rowLink={({ id }) => `/webhook/${id}`}
      />
      {creating && <WebhookDialog onCreated={setCreated} onClose={close} />}
      {created && <WebhookSecret webhook={created} onClose={() => navigate({ to: `/webhook/${created.id}` })} />}
    </>
  );
}
