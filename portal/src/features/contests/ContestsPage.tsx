import { Button } from '@mantine/core';
import { IconPlus, IconTrophy } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCan } from '../../app/session.ts';
import { DataList } from '../../components/list/DataList.tsx';
import { Page } from '../../components/page/Page.tsx';
import { useFormat } from '../../lib/format.ts';
import { optionsOf } from '../../lib/options.ts';
import { useT } from '../../lib/texts.ts';
import { ContestStatus, KINDS, STATUSES } from './contest.tsx';

export default function ContestsPage(): ReactNode {
  const t = useT('contests');
  const format = useFormat();
  const manages = useCan()('campaigns.write');
  const add = manages && (
    <Button component={Link} to="/contests/new" leftSection={<IconPlus size={16} aria-hidden />}>
      {t('new')}
    </Button>
  );
  return (
    <Page title={t('nav.contests')} description={t('intro')} actions={add}>
      <DataList
        path="/v1/contests"
        label={t('nav.contests')}
        defaultSort="STATUS_ASC"
        exportable={manages}
        empty={{ icon: IconTrophy, title: t('empty') }}
        filters={[
          { name: 'kind', label: t('kind'), type: 'select', options: optionsOf(t, 'kind', KINDS) },
          manages && { name: 'status', label: t('status'), type: 'multi', options: optionsOf(t, 'status', STATUSES) },
        ]}
        rowLink={({ id }) => `/contest/${id}`}
        columns={[
          { header: t('name'), sort: 'NAME', cell: ({ name }) => name },
          { header: t('status'), sort: 'STATUS', cell: ({ status }) => <ContestStatus status={status} /> },
          { header: t('kind'), cell: ({ kind }) => t(`kind.${kind}`) },
          { header: t('startsOn'), sort: 'START', hideOnPhone: true, cell: ({ startsOn }) => format.date(startsOn) },
          { header: t('endsOn'), sort: 'END', cell: ({ endsOn }) => format.date(endsOn) },
        ]}
      />
    </Page>
  );
}
