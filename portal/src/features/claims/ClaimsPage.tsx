import { Button } from '@mantine/core';
import { IconLifebuoy, IconPlus } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan, useSession } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { NO_VALUE, useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { ClaimStatus, KINDS, STATUSES } from './ClaimStatus.tsx';

export default function ClaimsPage(): ReactNode {
  const t = useT('claims');
  const format = useFormat();
  const { isStaff } = useSession();

  const add = useCan()('projects.write') && (
    <Button component={Link} to="/claims/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('nav.claims')} description={t(isStaff ? 'intro.staff' : 'intro.partner')} actions={add}>
      <DataList
        path="/v1/solar/claims"
        label={t('nav.claims')}
        search={t('searchHint')}
        defaultSort={isStaff ? 'STATUS_ASC' : 'UPDATED_DESC'}
        empty={{ icon: IconLifebuoy, title: t('empty.title'), text: t('empty.text') }}
        filters={[
          { name: 'status', label: t('status'), type: 'multi', options: optionsOf(t, 'status', STATUSES) },
          { name: 'kind', label: t('kind'), type: 'multi', options: optionsOf(t, 'kind', KINDS) },
        ]}
        rowLink={({ id }) => `/claim/${id}`}
        columns={[
          { header: t('claim'), sort: 'ID', cell: ({ id, kind }) => `${id} · ${t(`kind.${kind}`)}` },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <ClaimStatus status={status} /> },
          { header: t('project'), cell: ({ project }) => project.name },
          isStaff && { header: t('installer'), cell: ({ installer }) => installer.name },
          {
            header: t('serials'),
            align: 'right',
            hideOnPhone: true,
            cell: ({ serials }) => serials.length || NO_VALUE,
          },
          {
            header: t('submitted'),
            sort: 'CREATED',
            hideOnPhone: true,
            cell: ({ createdAt }) => format.date(createdAt),
          },
          { header: t('updated'), sort: 'UPDATED', cell: ({ updatedAt }) => format.relative(updatedAt) },
        ]}
      />
    </Page>
  );
}
