import { Button, Text } from '@mantine/core';
import { IconPlus, IconSpeakerphone } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { useT } from '../../lib/texts.ts';
import { CampaignStatus, STATUS_TONES } from './CampaignStatus.tsx';

export default function CampaignsPage(): ReactNode {
  const t = useT('campaigns');
  const format = useFormat();
  const create = useCan()('campaigns.write') && (
    <Button component={Link} to="/campaign" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('create')}
    </Button>
  );
  return (
    <Page title={t('nav.campaigns')} description={t('intro')} actions={create}>
      <DataList
        path="/v1/campaigns"
        label={t('nav.campaigns')}
        defaultSort="START_DESC"
        empty={{ icon: IconSpeakerphone, title: t('empty.title') }}
        rowLink={({ id }) => `/campaign/${id}`}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('status'), cell: (campaign) => <CampaignStatus campaign={campaign} /> },
          { header: t('reward'), cell: ({ reward }) => t(`reward.${reward ?? 'NONE'}`) },
          { header: t('startsOn'), sort: 'START', cell: ({ startsOn }) => format.date(startsOn) },
          {
            header: t('endsOn'),
            sort: 'END',
            cell: ({ endsOn }) => (endsOn ? format.date(endsOn) : <Text c="dimmed">{t('noEnd')}</Text>),
          },
          { header: t('products'), align: 'right', cell: ({ products }) => format.number(products.length) },
        ]}
        filters={[
          {
            name: 'status',
            label: t('status'),
            type: 'multi',
            options: Object.keys(STATUS_TONES).map((value) => ({ value, label: t(`status.${value}`) })),
          },
          { name: 'archived', label: t('archived'), type: 'flag' },
        ]}
      />
    </Page>
  );
}
