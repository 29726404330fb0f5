import { List, Stack, Text, Title } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { download } from '../../api/download.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Columns } from '../../components/page/Columns.tsx';
import { Page } from '../../components/page/Page.tsx';
import { Section } from '../../components/page/Section.tsx';
import { useFormat } from '../../lib/format.ts';
import { useLanguage, useT } from '../../lib/texts.ts';
import { DownloadMenu } from './DownloadMenu.tsx';
import { NewUpload } from './NewUpload.tsx';
import { STATUS_TONES, type Upload, UploadStatus } from './uploads.tsx';

function Templates(): ReactNode {
  const t = useT('project-uploads');
  const language = useLanguage();
  return (
    <Section title={t('templates')} description={t('templates.text')}>
      <Stack gap="xs">
        {(['REGIONAL', 'AMERICAS'] as const).map((template) => (
          <DownloadMenu
            key={template}
            save={(format) => download('/v1/solar/project-uploads/template', { query: { template, language, format } })}
          >
            {t(`template.${template}`)}
          </DownloadMenu>
        ))}
      </Stack>
      <List spacing={6} size="sm" c="dimmed" pr="md">
        {['serials', 'site', 'twice'].map((tip) => (
          <List.Item key={tip}>{t(`tip.${tip}`)}</List.Item>
        ))}
      </List>
    </Section>
  );
}

function History(): ReactNode {
  const t = useT('project-uploads');
  const format = useFormat();
  const counts = (['registered', 'rejected'] as const).map((outcome) => ({
    header: t(`outcome.${outcome.toUpperCase()}`),
    align: 'right' as const,
    cell: (upload: Pick<Upload, 'counts'>) => format.number(upload.counts[outcome]),
  }));
  return (
    <DataList
      path="/v1/solar/project-uploads"
      label={t('history')}
      defaultSort="ID_DESC"
      refetchInterval={10_000}
      empty={{ icon: IconHistory, title: t('history.empty'), text: t('history.emptyText') }}
      rowLink={({ id }) => `/mass-upload/${id}`}
      columns={[
        { header: t('file'), sort: 'NAME', cell: ({ name }) => name },
        { header: t('status'), cell: ({ status }) => <UploadStatus status={status} /> },
        { header: t('uploadedAt'), sort: 'ID', cell: ({ createdAt }) => format.dateTime(createdAt) },
        { header: t('author'), hideOnPhone: true, cell: ({ author }) => author },
        { header: t('rows'), align: 'right', cell: ({ rowCount }) => format.number(rowCount) },
        ...counts,
      ]}
      filters={[
        {
          name: 'status',
          label: t('status'),
          type: 'multi',
          options: Object.keys(STATUS_TONES).map((value) => ({ value, label: t(`status.${value}`) })),
        },
      ]}
    />
  );
}

export default function MassUploadPage(): ReactNode {
  const t = useT('project-uploads');
  return (
    <Page title={t('nav.massUpload')} description={t('intro')}>
      <Columns aside={<Templates />}>
        <NewUpload />
      </Columns>
      <div>
        <Title order={2}>{t('history')}</Title>
        <Text c="dimmed">{t('history.text')}</Text>
      </div>
      <History />
    </Page>
  );
}
