import { Button } from '@mantine/core';
import { IconBook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useBrand, useSession } from '../../app/session.ts';
import { Page } from '../../components/page/Page.tsx';
import { PageTabs } from '../../components/page/PageTabs.tsx';
import { useT } from '../../lib/texts.ts';
import { KeyList } from './KeyList.tsx';
import { WebhookList } from './WebhookList.tsx';

export default function IntegrationsPage(): ReactNode {
  const t = useT('integrations');
  const { partner } = useSession();
  const brand = useBrand();
  return (
    <Page
      title={t('nav.integrations')}
      description={t('intro', { name: (partner ?? brand).name })}
      actions={
        <Button
          component="a"
          href="/docs"
          target="_blank"
          variant="default"
          leftSection={<IconBook size={16} aria-hidden />}
        >
          {t('reference')}
        </Button>
      }
    >
      <PageTabs
        tabs={[
          { value: 'keys', label: t('keys'), content: <KeyList /> },
          { value: 'webhooks', label: t('webhooks'), content: <WebhookList /> },
        ]}
      />
    </Page>
  );
}
